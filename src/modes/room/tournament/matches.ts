import { applyAll, startMatch } from '../../../engine/match/match.ts';
import { PRESETS } from '../../../engine/match/presets.ts';
import type { Result } from '../../../engine/result.ts';
import type { Refusal } from '../../../protocol/replies.ts';
import {
  type Bracket,
  type Entrant,
  type MatchView,
  SpectatedGame,
  type TournamentView,
} from '../../../protocol/room-replies.ts';
import { explainRoomRefusal, roomWords } from '../lazy-words/index.ts';
import { openReplay } from '../open-replay.ts';
import { nameOf } from '../people.tsx';
import type { RoomProps } from '../room-replica.ts';

export interface TournamentProps extends RoomProps {
  readonly tournament: TournamentView;
  readonly bracket: Bracket;
}

export function entrantsOf({ entrants }: Bracket, match: MatchView | undefined): (Entrant | undefined)[] {
  return (match?.sides ?? []).map((side) => entrants.find(({ id }) => id === side));
}

export function nameOfRound({ tournament, bracket }: TournamentProps, round: number): string {
  const text = roomWords.value.tournament;
  const roundsLeft = (bracket.matches.at(-1)?.round ?? 0) - round;
  return (tournament.format === 'knockout' && text.lastRounds[roundsLeft]) || text.round(round);
}

/** A match's game as an onlooker may know it, without its first `from` events. */
export function fetchGame(
  { replica: { context, code }, tournament }: TournamentProps,
  match: number,
  from: number,
  isWanted: () => boolean,
): Promise<Result<SpectatedGame, Refusal> | undefined> {
  const { key } = context.player;
  return context.server.request(
    { type: 'spectate', code, key, tournament: tournament.number, match, from },
    SpectatedGame,
    isWanted,
  );
}

export async function openMatchReplay(props: TournamentProps, index: number): Promise<void> {
  const { replica, tournament, bracket } = props;
  const reply = await fetchGame(props, index, 0, () => !replica.isClosed);
  if (!reply || replica.isClosed) return;
  if (!reply.ok) return replica.context.app.messages.warn(explainRoomRefusal(reply.refusal));
  const { firstSideStarts, record = [] } = reply.value;
  const match = applyAll(
    startMatch({ rules: PRESETS[tournament.rules], first: firstSideStarts ? 0 : 1, isHunt: false }),
    record,
  );
  const names = entrantsOf(bracket, bracket.matches[index]).map(nameOf);
  if (match.ok) openReplay(replica, { match: match.value, names }, 'tournament');
}
