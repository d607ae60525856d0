import { signal } from '@preact/signals-core';
import { Invitation, OnlineGameView, type Refusal } from '../../../protocol/replies.ts';
import type { OnlineContext } from '../client-interface.ts';
import { freshSecret } from '../seat-secret.ts';

/** Looks up an invitation, and joins it when asked. Looking takes no seat, so a chat app's preview uses nothing up. */
export class JoinRequest {
  readonly invitation = signal<Invitation | null>(null);
  readonly refusal = signal<Refusal | null>(null);
  readonly isAsking = signal(false);
  private isClosed = false;
  private readonly isOpen = (): boolean => !this.isClosed;

  /** `linkedSecret` comes with a link that moves a seat here from another browser. */
  constructor(
    private readonly context: OnlineContext,
    private readonly code: string,
    linkedSecret: string | undefined,
  ) {
    void this.lookUp(linkedSecret);
  }

  async join(): Promise<void> {
    const { settings, profile } = this.context.app;
    if (this.isAsking.peek()) return;
    this.isAsking.value = true;
    const replica = this.context.replicaFor({ code: this.code, secret: freshSecret() });
    const reply = await replica.join(settings.peek().nickname, this.isOpen);
    this.isAsking.value = false;
    if (reply?.ok === false) {
      if (!replica.view.peek()) profile.seats.remove(this.code);
      this.refusal.value = reply.refusal;
    } else if (!this.isClosed) this.context.showGame(replica);
  }

  close(): void {
    this.isClosed = true;
  }

  private async lookUp(linkedSecret: string | undefined): Promise<void> {
    const { code } = this;
    const { server, app } = this.context;
    const { seats } = app.profile;
    // A stored secret remains from a Join whose reply was lost.
    const secret = linkedSecret ?? seats.find(code)?.secret;
    const seat = secret
      ? await server.request({ type: 'watch', code, secret, isHere: false }, OnlineGameView, this.isOpen)
      : undefined;
    if (this.isClosed) return;
    if (secret && seat?.ok) {
      if (seats.find(code)?.secret !== secret) seats.remove(code);
      const replica = this.context.replicaFor({ code, secret });
      replica.update(seat.value);
      this.context.showGame(replica);
      return;
    }
    const reply =
      linkedSecret && seat?.ok === false
        ? seat
        : await server.request({ type: 'look', code }, Invitation, this.isOpen);
    if (reply?.ok) this.invitation.value = reply.value;
    else if (reply) this.refusal.value = reply.refusal;
  }
}
