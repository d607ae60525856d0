// What a phone and the big screen both show of somebody else's duel. Its view is that of the first entrant's side.
import type { JSX } from 'preact';
import { lengthsAfloat, resultOf } from '../../../engine/board/shot-chart.ts';
import type { MatchView } from '../../../engine/match/view.ts';
import { type Mood, moodIn } from '../../../game/opponent/mood.ts';
import { words } from '../../../i18n/words.ts';
import type { Entrant } from '../../../protocol/room-replies.ts';
import { onlineWords } from '../../online/words/index.ts';
import { Boards } from '../../replay/replay-layout.tsx';
import { roomWords } from '../lazy-words/index.ts';
import { Face, nameOf } from '../people.tsx';
import type { Spectator } from './spectator.ts';

export function describeGame(
  { outcome, fleetsToPlace, isViewersTurn }: MatchView,
  [first = '', second = '']: readonly string[],
): string {
  if (outcome) return words.value.ending.wins(outcome === 'victory' ? first : second);
  return fleetsToPlace > 0
    ? onlineWords.value.status.waiting
    : words.value.status.turnOf(isViewersTurn ? first : second);
}

export function describeLastTurn(view: MatchView, [first = '', second = '']: readonly string[]): string {
  const { tournament, race } = roomWords.value;
  const turn = view.log.at(-1);
  if (view.outcome) return '';
  if (!turn) return view.fleetsToPlace > 0 ? tournament.placing : tournament.secret;
  const shooter = turn.board === 'opponent' ? first : second;
  const result = resultOf(turn.report);
  if (result === 'water') return tournament.noHit(shooter);
  const isDownToOne =
    result === 'sunk' && lengthsAfloat((view[turn.board] ?? view.opponent).chart).length === 1;
  return race.news[isDownToOne ? 'oneLeft' : result](shooter);
}

/** `moodIn` gives the opponent's mood, so the first side's needs the game as the second side sees it. */
function moodOfFirst(view: MatchView): Mood {
  const { outcome, own, opponent, log } = view;
  return moodIn({
    ...view,
    outcome: outcome && (outcome === 'victory' ? 'defeat' : 'victory'),
    opponent: own ?? opponent,
    log: log.map((turn) => ({ ...turn, board: turn.board === 'own' ? 'opponent' : 'own' })),
  });
}

interface Props {
  readonly spectator: Spectator;
  readonly entrants: readonly (Entrant | undefined)[];
}

export function SpectatedBoards({ spectator, entrants }: Props): JSX.Element {
  const view = spectator.view.value;
  const faces = [moodOfFirst(view), moodIn(view)].map((mood, side) => {
    const person = entrants[side];
    return person && <Face key={side} person={person} mood={mood} />;
  });
  return <Boards replay={spectator} names={entrants.map(nameOf)} faces={faces} />;
}
