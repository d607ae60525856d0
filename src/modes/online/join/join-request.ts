import { signal } from '@preact/signals-core';
import * as v from 'valibot';
import { Invitation, OnlineGameView, type PublicPlayer, type Refusal } from '../../../protocol/replies.ts';
import type { OnlineContext } from '../client-interface.ts';
import { explainRefusal } from '../words/index.ts';

/** Looks up an invitation, and joins it when asked. Looking takes no seat, so a chat app's preview uses nothing up. */
export class JoinRequest {
  /** `challenger` is set if the invitation is a challenge from a past opponent. */
  readonly invitation = signal<(Invitation & { readonly challenger?: PublicPlayer }) | null>(null);
  readonly refusal = signal<Refusal | null>(null);
  readonly isAsking = signal(false);
  private isClosed = false;
  private readonly isOpen = (): boolean => !this.isClosed;

  /** `linkedSecret` comes with a link that moves one seat here from another browser. */
  constructor(
    private readonly context: OnlineContext,
    private readonly code: string,
    linkedSecret: string | undefined,
  ) {
    void this.lookUp(linkedSecret);
  }

  async join(): Promise<void> {
    if (this.isAsking.peek()) return;
    this.isAsking.value = true;
    const { code, isOpen } = this;
    const { server, player } = this.context;
    const reply = await player.request(
      (key) => server.request({ type: 'join', code, secret: key, key, name: '' }, OnlineGameView, isOpen),
      isOpen,
    );
    this.isAsking.value = false;
    if (reply?.ok) this.enter(player.key ?? '', reply.value);
    else if (reply) this.refusal.value = reply.refusal;
  }

  async decline(): Promise<void> {
    const { server, player, games, app } = this.context;
    const reply = await server.requestOnce(
      { type: 'decline', code: this.code, secret: player.key ?? '' },
      v.null(),
    );
    if (!reply?.ok) return app.messages.warn(explainRefusal(reply?.refusal ?? { code: 'not-stored' }));
    await games.poll();
    if (!this.isClosed) app.navigation.toMenu();
  }

  close(): void {
    this.isClosed = true;
  }

  private enter(secret: string, view: OnlineGameView): void {
    const { code } = this;
    this.context.app.profile.seats.change(code, (seat) => ({ ...seat, secret }));
    const replica = this.context.replicaFor({ code, secret });
    replica.update(view);
    if (!this.isClosed) this.context.showGame(replica);
  }

  private async lookUp(linkedSecret: string | undefined): Promise<void> {
    const { code } = this;
    const { server, player, games } = this.context;
    const reply = linkedSecret
      ? await server.request(
          { type: 'watch', code, secret: linkedSecret, isHere: false },
          OnlineGameView,
          this.isOpen,
        )
      : await server.request({ type: 'look', code }, Invitation, this.isOpen);
    // The game may be the player's own, from another device, or a challenge to them. A sync shows both.
    if (!linkedSecret && player.key) await games.poll();
    if (!reply || this.isClosed) return;
    const replica = linkedSecret ? undefined : games.find(code)?.replica;
    const challenge = player.challenges.find((each) => each.code === code);
    if (replica?.view.peek()) this.context.showGame(replica);
    else if (challenge)
      this.invitation.value = {
        ...challenge,
        host: challenge.from.name,
        avatar: challenge.from.avatar,
        challenger: challenge.from,
      };
    else if (!reply.ok) this.refusal.value = reply.refusal;
    else if ('events' in reply.value) this.enter(linkedSecret ?? '', reply.value);
    else this.invitation.value = reply.value;
  }
}
