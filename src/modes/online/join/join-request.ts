import { signal } from '@preact/signals-core';
import { Invitation, OnlineGameView, type Refusal } from '../../../protocol/replies.ts';
import type { ButtonSpec } from '../../../shell/mode.ts';
import type { Route } from '../../../shell/routing/history.ts';
import type { PlacePorts } from '../context.ts';
import { challengeInstead } from '../mode.ts';
import { fragmentFor, freshSecret } from '../seat-secret.ts';
import type { ServerConnection } from '../sync/server-connection.ts';

/** Somebody has come with a code. Looking takes no seat, so a chat app's preview uses nothing up. */
export class Arrival {
  readonly kind = 'arrival';
  readonly route: Route;
  readonly invitation = signal<Invitation | null>(null);
  readonly refusal = signal<Refusal | null>(null);
  readonly isAsking = signal(false);
  readonly link: ServerConnection;
  private isClosed = false;
  private readonly isOpen = (): boolean => !this.isClosed;

  /** `moving` is the secret of a seat that is on its way from another browser. */
  constructor(
    private readonly ports: PlacePorts,
    private readonly code: string,
    moving: string | undefined,
  ) {
    this.link = ports.link;
    this.route = { join: code, link: moving && fragmentFor(moving) };
    void this.arrive(moving);
  }

  get instead(): ButtonSpec {
    return challengeInstead(this.ports.host);
  }

  async join(): Promise<void> {
    const { host, profile } = this.ports;
    if (this.isAsking.peek()) return;
    this.isAsking.value = true;
    const table = this.ports.tableFor({ code: this.code, secret: freshSecret() });
    const reply = await table.join(host.settings.peek().nickname, this.isOpen);
    this.isAsking.value = false;
    if (reply?.ok === false) {
      if (!table.view.peek()) profile.seats.forget(this.code);
      this.refusal.value = reply.refusal;
    } else if (!this.isClosed) {
      this.ports.sitAt(table);
    }
  }

  startAnother(): void {
    this.ports.host.playOnline({});
  }

  close(): void {
    this.isClosed = true;
  }

  private async arrive(moving: string | undefined): Promise<void> {
    const { link, code } = this;
    const { seats } = this.ports.profile;
    // A stored secret is from a Join whose answer never came.
    const secret = moving ?? seats.find(code)?.secret;
    const seat = secret
      ? await link.ask({ type: 'watch', code, secret, isHere: false }, OnlineGameView, this.isOpen)
      : undefined;
    if (this.isClosed) return;
    if (secret && seat?.ok) {
      if (seats.find(code)?.secret !== secret) seats.forget(code);
      const table = this.ports.tableFor({ code, secret });
      table.take(seat.value);
      this.ports.sitAt(table);
      return;
    }
    const reply =
      moving && seat?.ok === false ? seat : await link.ask({ type: 'look', code }, Invitation, this.isOpen);
    if (reply?.ok) this.invitation.value = reply.value;
    else if (reply) this.refusal.value = reply.refusal;
  }
}
