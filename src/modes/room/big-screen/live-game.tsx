// A tournament's game on the big screen.
import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { timer } from '../../../platform/timer.ts';
import type { RoomView } from '../../../protocol/room-replies.ts';
import { nameOf } from '../people.tsx';
import type { RoomReplica } from '../room-replica.ts';
import { entrantsOf, nameOfRound, type TournamentProps } from '../tournament/matches.ts';
import { describeGame, describeLastTurn, SpectatedBoards } from '../tournament/spectated-game.tsx';
import type { Spectator } from '../tournament/spectator.ts';
import { ScreenLayout } from './screen-layout.tsx';
import './live-game.css';

/** With more games than this going on, the bracket tells more than any one of them. */
const MAX_GAMES = 3;
/** A game that has ended stays on screen for its last sinking, and for a look at the fleets. */
const LINGER_MS = 8000;

/** A game over days may stand still for hours, so it is shown only if it is the only one. */
function matchToShow(view: RoomView | null): number | undefined {
  const playing =
    view?.bracket?.matches.flatMap(({ stage }, index) => (stage === 'playing' ? index : [])) ?? [];
  return !view?.round && playing.length <= (view?.tournament?.isLive ? MAX_GAMES : 1)
    ? playing[0]
    : undefined;
}

/** Has the replica follow one game to its end, and then the next. Returns the function that stops it. */
export function followGames({ latest, match }: RoomReplica): () => void {
  const choose = (): void => {
    match.value = matchToShow(latest.peek());
  };
  const state = computed(() => {
    const view = latest.value;
    const stage =
      match.value === undefined || view?.round ? undefined : view?.bracket?.matches[match.value]?.stage;
    return stage === 'playing' || stage === 'played'
      ? stage
      : `choose ${matchToShow(view)} after ${match.value}`;
  });
  let cancel: (() => void) | undefined;
  const stop = state.subscribe((now) => {
    cancel?.();
    if (now !== 'playing') cancel = timer(now === 'played' ? LINGER_MS : 0, choose);
  });
  return () => {
    cancel?.();
    stop();
  };
}

export function LiveGame({
  spectator,
  ...props
}: TournamentProps & { readonly spectator: Spectator }): JSX.Element {
  const { replica, bracket } = props;
  const match = bracket.matches[replica.match.value ?? 0];
  const entrants = entrantsOf(bracket, match);
  const names = entrants.map(nameOf);
  return (
    <ScreenLayout
      replica={replica}
      name="of-game"
      canvas={{ scene: 'replay', subject: spectator }}
      headline={
        <h2>
          {describeGame(spectator.view.value, names)} <small>{nameOfRound(props, match?.round ?? 1)}</small>
        </h2>
      }
      line={describeLastTurn(spectator.view.value, names)}
    >
      <SpectatedBoards spectator={spectator} entrants={entrants} />
    </ScreenLayout>
  );
}
