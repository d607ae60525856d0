import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Screen } from '../../../shell/routing/navigation.ts';
import type { OnlineContext } from '../../online/client-interface.ts';
import { Entrance } from '../entrance.tsx';
import { RaceClock } from '../race/race-clock.ts';
import { RoomReplica } from '../room-replica.ts';
import { Spectating } from '../tournament/spectating.ts';
import { Spectator } from '../tournament/spectator.ts';
import { holdWakeLock } from '../wake-lock.ts';
import { Arrivals } from './arrivals.tsx';
import { Commentary } from './commentary.ts';
import { followGames, LiveGame } from './live-game.tsx';
import { PodiumPage, ResultsPage, RoundPage } from './race-pages.tsx';
import { TournamentPage } from './tournament-page.tsx';

/** A room's page for a TV or a shared call. It needs only the code. On the host's own device it has the host's buttons. */
export function bigScreen(context: OnlineContext, code: string): Screen {
  const replica = new RoomReplica(context, code, true);
  const clock = new RaceClock(replica);
  const spectating = new Spectating(replica);
  const commentary = new Commentary(replica, clock);
  /** A tournament that ends on this screen stays on it, until a race begins. One that ended earlier is not shown. */
  const followed = signal<number | undefined>(undefined);
  const stops = [
    holdWakeLock(context.isVisible),
    followGames(replica),
    replica.latest.subscribe((view) => {
      if (view?.round) followed.value = undefined;
      else if (view?.tournament?.winners.length === 0) followed.value = view.tournament.number;
    }),
  ];

  const render = (): JSX.Element => {
    const view = replica.latest.value;
    if (!view) return <Entrance replica={replica} />;
    const { race, results, tournament, bracket } = view;
    const stage = clock.stage.value;
    if (race && stage !== 'lobby') {
      const props = { replica, clock, race };
      if (!results) return <RoundPage {...props} commentary={commentary} />;
      return stage === 'podium' ? (
        <PodiumPage {...props} results={results} />
      ) : (
        <ResultsPage {...props} results={results} />
      );
    }
    const spectator = spectating.shown.value?.session.activity;
    // The bracket stays while the fleets are being placed.
    if (tournament && bracket && spectator instanceof Spectator && spectator.view.value.fleetsToPlace === 0)
      return <LiveGame replica={replica} tournament={tournament} bracket={bracket} spectator={spectator} />;
    if (tournament && bracket && tournament.number === followed.value)
      return <TournamentPage replica={replica} tournament={tournament} bracket={bracket} />;
    return <Arrivals replica={replica} />;
  };
  return {
    address: () => ({ room: code, screen: '1' }),
    render,
    isWatched: () => true,
    close() {
      for (const stop of stops) stop();
      for (const part of [spectating, commentary, clock, replica]) part.close();
    },
  };
}
