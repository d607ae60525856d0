import { type Signal, signal } from '@preact/signals-core';
import type { Rules } from '../../../engine/board/rules.ts';
import { type RulesId, rulesNamed } from '../../../engine/match/presets.ts';
import { codeIn, percentDecoded } from '../../../protocol/game-codes.ts';
import { Invitation, OnlineGameView } from '../../../protocol/replies.ts';
import type { OnlineContext } from '../client-interface.ts';
import { freshSecret } from '../seat-secret.ts';
import { explainRefusal, onlineWords } from '../words/index.ts';

export class Lobby {
  readonly rules: Signal<RulesId>;
  readonly isTimed = signal(false);
  readonly isAsking = signal(false);
  private isClosed = false;

  constructor(
    private readonly context: OnlineContext,
    rules: RulesId,
  ) {
    this.rules = signal(rules);
  }

  get chosenRules(): Rules {
    return rulesNamed(this.rules.value, this.context.app.settings.value);
  }

  async invite(): Promise<void> {
    const { settings, messages } = this.context.app;
    if (this.isAsking.peek()) return;
    this.isAsking.value = true;
    const secret = freshSecret();
    const rules = this.chosenRules;
    const name = settings.peek().nickname;
    const request = { type: 'invite', secret, name, rules, isTimed: this.isTimed.peek() } as const;
    const reply = await this.context.server.request(request, OnlineGameView, () => !this.isClosed);
    this.isAsking.value = false;
    if (!reply || this.isClosed) return;
    if (!reply.ok) return messages.warn(explainRefusal(reply.refusal));
    const replica = this.context.replicaFor({ code: reply.value.code, secret });
    replica.update(reply.value);
    this.context.showGame(replica, { invites: true });
  }

  /** An unknown code is refused on this screen, where the player can still correct it. */
  async find(typed: string): Promise<void> {
    const { open, messages, profile } = this.context.app;
    const code = codeIn(typed);
    if (!code) return messages.warn(onlineWords.value.badCode(typed.trim().slice(0, 20)));
    const reply = profile.seats.find(code)
      ? undefined
      : await this.context.server.requestOnce({ type: 'look', code }, Invitation);
    if (this.isClosed) return;
    if (reply?.ok === false && reply.refusal.code === 'unknown-game')
      messages.warn(explainRefusal(reply.refusal));
    else open({ join: code, link: percentDecoded(typed).split('#')[1]?.trim() });
  }

  close(): void {
    this.isClosed = true;
  }
}
