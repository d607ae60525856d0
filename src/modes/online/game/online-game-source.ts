import { isAttack } from '../../../engine/board/attacks.ts';
import type { Action } from '../../../engine/match/match.ts';
import { required } from '../../../engine/result.ts';
import type { DraftStore, Drafts, GameFacts, GameSource } from '../../../game/game-source.ts';
import { celebrationFor } from '../../../game/results/celebration.ts';
import type { OnlineGameView, Refusal } from '../../../protocol/replies.ts';
import type { Reaction } from '../../../protocol/requests.ts';
import type { Connection } from '../../../referee/connection.ts';
import type { StoredRival } from '../../../storage/formats/player-format.ts';
import type { OnlineContext } from '../client-interface.ts';
import { scoreAgainst } from '../rivalry.ts';
import type { GameReplica } from '../sync/game-replica.ts';
import type { QueuedRequest } from '../sync/queued-request.ts';
import { draftIn, type LocalDraft } from '../sync/replica-storage.ts';
import type { WatchedGame } from '../sync/watched-games.ts';
import { explainRefusal, nameOfRival, onlineWords } from '../words/index.ts';
import { connectionTo } from './referee-connection.ts';

/** An online game as a `GameSession` plays it, and the requests about it that are not moves. */
export class OnlineGameSource implements GameSource {
  readonly replica: GameReplica;

  constructor(
    readonly context: OnlineContext,
    private readonly watched: WatchedGame,
  ) {
    this.replica = watched.replica;
  }

  /** A rematch can change the rules, and the opponent their name. */
  get facts(): GameFacts {
    const { rules, rival, round } = this.view;
    return {
      rules,
      isHunt: false,
      isRemote: true,
      celebration: celebrationFor(undefined),
      opponentName: rival || undefined,
      skipsToss: round > 1,
    };
  }

  get view(): OnlineGameView {
    return required(this.replica.view.value, 'view of the game');
  }

  /** The latest request that the server has yet to answer. */
  get pendingRequest(): QueuedRequest | undefined {
    return this.watched.outbox.waiting.value.at(-1);
  }

  /** Who wants a rematch, counting a request of this player's that has not reached the server yet. */
  get wantsRematch(): OnlineGameView['wantsRematch'] {
    const { wantsRematch } = this.view;
    const type = this.pendingRequest?.type;
    if (type === 'rematch') return 'viewer';
    return type === (wantsRematch === 'viewer' ? 'withdraw-rematch' : 'call-off') ? null : wantsRematch;
  }

  /** The past opponent in the other seat, with all the player's games against them. */
  get rival(): StoredRival | undefined {
    return this.context.player.stored?.rivals.find(({ id }) => id === this.view.rivalPlayer?.id);
  }

  /** The rounds won by the player and by the opponent, in all their games. */
  get score(): [number, number] {
    const { code, wins } = this.view;
    const [own, theirs] = scoreAgainst(this.rival, code);
    return [own + wins.viewer, theirs + wins.rival];
  }

  get invitationLink(): string {
    return `${this.context.site}?join=${this.replica.key.code}`;
  }

  connect(): Connection {
    return connectionTo(this.watched, (refusal) => this.report(refusal));
  }

  drafts(): DraftStore {
    const { seats } = this.context.app.profile;
    const { code } = this.replica.key;
    const read = (): LocalDraft => draftIn(seats.find(code), this.view);
    const write = (changes: Drafts): boolean => {
      seats.change(code, (stored) => ({ ...stored, hand: { ...read(), ...changes } }));
      return true;
    };
    return { read, write };
  }

  pendingAction(): Action | undefined {
    const request = this.pendingRequest;
    return request?.type === 'act' ? request.action : undefined;
  }

  /** Asks for a rematch, or accepts one. Without `rules`, it is under those on offer, or else this round's. */
  requestRematch(rules = this.view.rematchRules): void {
    this.watched.outbox.add({ type: 'rematch', round: this.view.round, ...(rules && { rules }) });
  }

  async nudge(): Promise<void> {
    const { round, events } = this.view;
    const reply = await this.replica.nudge(round, events.filter(({ type }) => isAttack(type)).length);
    if (reply?.ok) this.context.app.messages.inform(onlineWords.value.nudge.sent(nameOfRival(this.view)));
    else this.report(reply?.refusal ?? { code: 'not-stored' });
  }

  /** `call-off` also declines a rematch. */
  request(type: 'withdraw-rematch' | 'call-off'): void {
    this.watched.outbox.add({ type, round: this.view.round });
  }

  async react(reaction: Reaction): Promise<void> {
    const reply = await this.replica.react(reaction);
    if (reply?.ok) this.replica.presence.showReaction({ reaction, isOwn: true });
    else this.report(reply?.refusal ?? { code: 'not-stored' });
  }

  private report(refusal: Refusal): void {
    this.context.app.messages.warn(explainRefusal(refusal));
  }
}
