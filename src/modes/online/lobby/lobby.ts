import { type Signal, signal } from '@preact/signals-core';
import type { Rules } from '../../../engine/board/rules.ts';
import { type RulesId, rulesNamed } from '../../../engine/match/presets.ts';
import { accept, type Result } from '../../../engine/result.ts';
import { language } from '../../../i18n/language.ts';
import { OnlineGameView, type Refusal } from '../../../protocol/replies.ts';
import type { StoredRival } from '../../../storage/formats/player-format.ts';
import type { OnlineContext } from '../client-interface.ts';
import { freshSecret } from '../secrets.ts';
import type { GameReplica } from '../sync/game-replica.ts';
import { stageOf } from '../sync/game-stage.ts';
import { explainRefusal } from '../words/index.ts';

/** The code of a challenge or a rematch that one of the two has offered already. Play again leads to it. */
export function openInvitationWith({ player, games }: OnlineContext, rivalId: string): string | undefined {
  const offered = games.all
    .flatMap(({ replica }) => (!replica.blocker.peek() && replica.view.peek()) || [])
    .find(
      (view) => view.rivalPlayer?.id === rivalId && ['invited', 'asked', 'offered'].includes(stageOf(view)),
    );
  return player.stored?.challenges.find(({ from }) => from.id === rivalId)?.code ?? offered?.code;
}

export class Lobby {
  readonly rules: Signal<RulesId>;
  readonly isTimed = signal(false);
  readonly isAsking = signal(false);
  private isClosed = false;

  constructor(
    private readonly context: OnlineContext,
    rules: RulesId,
    private readonly rivalId: string | undefined,
  ) {
    this.rules = signal(rules);
  }

  get chosenRules(): Rules {
    return rulesNamed(this.rules.value, this.context.app.settings.value);
  }

  /** The past opponent who is being challenged, if the device knows them. */
  get rival(): StoredRival | undefined {
    return this.context.player.stored?.rivals.find(({ id }) => id === this.rivalId);
  }

  async invite(): Promise<void> {
    const { app, games } = this.context;
    if (this.isAsking.peek()) return;
    this.isAsking.value = true;
    const { rival } = this;
    const reply = await this.send(rival?.id);
    if (reply?.ok === false) await games.refreshRivals();
    this.isAsking.value = false;
    if (!reply || this.isClosed) return;
    const earlier = !reply.ok && rival && openInvitationWith(this.context, rival.id);
    if (reply.ok) this.context.showGame(reply.value, { invites: !rival });
    else if (earlier) app.open({ join: earlier });
    else app.messages.warn(explainRefusal(reply.refusal));
  }

  close(): void {
    this.isClosed = true;
  }

  private async send(rival: string | undefined): Promise<Result<GameReplica, Refusal> | undefined> {
    const { server, player, site } = this.context;
    const isWanted = (): boolean => !this.isClosed;
    const terms = {
      rules: this.chosenRules,
      isTimed: this.isTimed.peek(),
      language: language.peek(),
      path: site.pathname,
    };
    const reply = await player.request(
      (key) =>
        server.request(
          { type: 'invite', secret: freshSecret(), key, name: '', rival, ...terms },
          OnlineGameView,
          isWanted,
        ),
      isWanted,
    );
    if (!reply?.ok) return reply;
    const replica = this.context.replicaFor({ code: reply.value.code, secret: player.key ?? '' });
    replica.update(reply.value);
    return accept(replica);
  }
}
