// The big screen's pages of a race.
import type { JSX } from 'preact';
import type { Rules } from '../../../engine/board/rules.ts';
import { formatTurns } from '../../../i18n/format.ts';
import { words } from '../../../i18n/words.ts';
import { isComputer, type Racer, type RaceView, type RoundResults } from '../../../protocol/room-replies.ts';
import { roomWords } from '../lazy-words/index.ts';
import { nameOf } from '../people.tsx';
import { Podium } from '../podium.tsx';
import { BestHuntCaption, RevealedBoard, useBestHunt } from '../race/best-hunt.tsx';
import { Countdown, RoundTimer } from '../race/countdown.tsx';
import { nextRoundButton, startRaceButton } from '../race/host-buttons.ts';
import { Lanes } from '../race/lanes.tsx';
import { nameOfRound, type RaceClock, rulesOf } from '../race/race-clock.ts';
import { RaceStandings } from '../race/race-standings.tsx';
import { describeGoal } from '../race/rule-card.tsx';
import type { RoomProps } from '../room-replica.ts';
import type { Commentary } from './commentary.ts';
import { ScreenLayout } from './screen-layout.tsx';
import './race-pages.css';

interface Props extends RoomProps {
  readonly clock: RaceClock;
  readonly race: RaceView;
}

interface ResultProps extends Props {
  readonly results: RoundResults;
}

/** What the screen says while nothing has just happened. */
function describeStakes(racers: readonly Racer[], rules: Rules): string {
  const text = roomWords.value.race;
  const [[first], [leader]] = [racers, racers.toSorted((one, other) => other.points - one.points)];
  if (first?.sunk === rules.fleet.length) return text.toBeat(formatTurns(rules, first.turns), nameOf(first));
  return leader?.points ? text.leader(nameOf(leader), leader.points) : describeGoal(rules);
}

export function RoundPage({
  replica,
  clock,
  race,
  commentary,
}: Props & { readonly commentary: Commentary }): JSX.Element {
  const text = roomWords.value.race;
  const { racers = [], count = 0, finished = 0 } = replica.view.round ?? {};
  const line = commentary.line.value || describeStakes(racers, rulesOf(race));
  return (
    <ScreenLayout
      replica={replica}
      name="of-round"
      headline={
        <>
          <h2>
            {nameOfRound(race)}{' '}
            <small>{finished > 0 ? text.finished(finished, count) : text.racers(count)}</small>
          </h2>
          <RoundTimer clock={clock} />
        </>
      }
      line={
        <span key={line} class="news">
          {line}
        </span>
      }
    >
      <Lanes racers={racers} rules={rulesOf(race)} clock={clock} />
      <Countdown clock={clock} />
    </ScreenLayout>
  );
}

function ScrollingStandings({ clock, race, results }: ResultProps): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: text that scrolls must be reachable by keyboard
    <div class="screen-table" tabIndex={0} style={{ '--rows': results.racers }}>
      <RaceStandings
        race={race}
        standings={results.standings}
        isHeldBack={clock.holdsStandings}
        isFinal={clock.stage.value === 'podium'}
      />
    </div>
  );
}

export function ResultsPage(props: ResultProps): JSX.Element {
  const { replica, clock, race, results } = props;
  const { app } = replica.context;
  const text = roomWords.value.race;
  const replay = useBestHunt(app, race, results);
  return (
    <ScreenLayout
      replica={replica}
      name="of-results"
      canvas={{ scene: 'replay', subject: replay }}
      headline={
        <>
          <h2>{nameOfRound(race)}</h2>
          <BestHuntCaption race={race} results={results} />
        </>
      }
      line={race.isOver ? text.podiumNext : <span aria-live="off">{text.nextIn(clock.seconds.value)}</span>}
      action={nextRoundButton(replica)}
    >
      <RevealedBoard replay={replay} />
      <ScrollingStandings {...props} />
    </ScreenLayout>
  );
}

export function PodiumPage(props: ResultProps): JSX.Element {
  const { replica } = props;
  const { standings } = props.results;
  const winners = standings.filter(({ place }) => place === 1);
  return (
    <ScreenLayout
      replica={replica}
      name="of-podium"
      canvas={{ scene: 'title', subject: 'grand' }}
      headline={
        <h2 class="of-winner">
          {winners.length === 1 ? words.value.ending.wins(nameOf(winners[0])) : words.value.status.draw}
        </h2>
      }
      action={replica.isHost ? startRaceButton(replica, standings.some(isComputer)) : undefined}
    >
      <Podium rows={standings.map((row) => ({ ...row, figure: roomWords.value.race.points(row.points) }))} />
      <ScrollingStandings {...props} />
    </ScreenLayout>
  );
}
