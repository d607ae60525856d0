import { type Signal, signal } from '@preact/signals-core';
import { type RulesId, rulesNamed } from '../../../engine/match/presets.ts';
import type { Rules } from '../../../engine/sea/rules.ts';
import { codeIn, percentDecoded } from '../../../protocol/codes.ts';
import { Invitation, OnlineGameView } from '../../../protocol/replies.ts';
import type { ButtonSpec } from '../../../shell/mode.ts';
import type { Route } from '../../../shell/routing/history.ts';
import type { PlacePorts } from '../context.ts';
import { challengeInstead, online } from '../mode.ts';
import { freshSecret } from '../seat-secret.ts';
import type { ServerConnection } from '../sync/server-connection.ts';
import { explainRefusal, onlineWords } from '../words/index.ts';

/** Where the terms of a new game are set, or a friend's code is typed. */
export class Lobby {
  readonly kind = 'lobby';
  readonly rules: Signal<RulesId>;
  readonly isTimed = signal(false);
  readonly isAsking = signal(false);
  readonly link: ServerConnection;
  private isClosed = false;

  constructor(
    private readonly ports: PlacePorts,
    rules: RulesId = 'mini',
  ) {
    this.rules = signal(rules);
    this.link = ports.link;
  }

  get route(): Route {
    return { mode: online.id, rules: this.rules.value };
  }

  get chosenRules(): Rules {
    return rulesNamed(this.rules.value, this.ports.host.settings.value);
  }

  get instead(): ButtonSpec {
    return challengeInstead(this.ports.host);
  }

  async invite(): Promise<void> {
    const { link, host, messages } = this.ports;
    if (this.isAsking.peek()) return;
    this.isAsking.value = true;
    const [secret, rules, name] = [freshSecret(), this.chosenRules, host.settings.peek().nickname];
    const request = { type: 'invite', secret, name, rules, isTimed: this.isTimed.peek() } as const;
    const reply = await link.ask(request, OnlineGameView, () => !this.isClosed);
    this.isAsking.value = false;
    if (!reply || this.isClosed) return;
    if (!reply.ok) return messages.warn(explainRefusal(reply.refusal));
    const table = this.ports.tableFor({ code: reply.value.code, secret });
    table.take(reply.value);
    this.ports.sitAt(table);
    messages.show({ name: 'invitation' });
  }

  /** A code that leads nowhere is refused here, where it can still be mended. */
  async find(typed: string): Promise<void> {
    const { host, messages, profile } = this.ports;
    const code = codeIn(typed);
    if (!code) return messages.warn(onlineWords.value.badCode(typed.trim().slice(0, 20)));
    const reply = profile.seats.find(code)
      ? undefined
      : await this.link.tryOnce({ type: 'look', code }, Invitation);
    if (this.isClosed) return;
    if (reply?.ok === false && reply.refusal.code === 'unknown-game')
      messages.warn(explainRefusal(reply.refusal));
    else host.playOnline({ join: code, link: percentDecoded(typed).split('#')[1]?.trim() });
  }

  close(): void {
    this.isClosed = true;
  }
}
