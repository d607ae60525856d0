// A race on a member's phone, whenever they are not hunting.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { formatTurns } from '../../../i18n/format.ts';
import { words } from '../../../i18n/words.ts';
import { isComputer, type RaceView, type RoundResults } from '../../../protocol/room-replies.ts';
import { RACE_ROUNDS } from '../../../protocol/room-requests.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { DotSeparatedText } from '../../../ui/controls/dot-separated-text.tsx';
import { roomWords } from '../lazy-words/index.ts';
import { nameOf } from '../people.tsx';
import { Podium } from '../podium.tsx';
import { RoomFrame, type TabProps } from '../room-frame.tsx';
import { takeOverButton } from '../room-tools.tsx';
import { useDetail } from '../use-detail.ts';
import { BestHuntCaption, RevealedBoard, useBestHunt } from './best-hunt.tsx';
import { RoundTimer } from './countdown.tsx';
import { nextRoundButton, startRaceButton } from './host-buttons.ts';
import { Lanes } from './lanes.tsx';
import { nameOfRound, type RaceClock, rulesOf } from './race-clock.ts';
import { describeWait, RaceLobby } from './race-lobby.tsx';
import { RaceStandings } from './race-standings.tsx';
import { RuleCard } from './rule-card.tsx';
import './race-tab.css';

interface Props extends TabProps {
  readonly clock: RaceClock;
}
interface RaceProps extends Props {
  readonly race: RaceView;
}
interface ResultProps extends RaceProps {
  readonly results: RoundResults;
}

/** These pages come by themselves, so the headline takes the focus, which has a screen reader say it. */
function Headline({ text, detail }: Readonly<{ text: string; detail?: string | undefined }>): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), [text]);
  return (
    <header class="room-headline">
      <h2 ref={heading} tabIndex={-1}>
        {text}
      </h2>
      {detail && <DotSeparatedText line={detail} />}
    </header>
  );
}

/** For a racer who has finished, and for a latecomer, who learns the rule meanwhile. */
function RoundInProgress({ replica, tab, clock, race }: RaceProps): JSX.Element {
  const text = roomWords.value.race;
  const rules = rulesOf(race);
  const { round, you } = replica.view;
  const { racers = [], count = 0, finished = 0 } = round ?? {};
  const own = racers.find(({ id }) => id === you?.id);
  const isFinished = own?.sunk === rules.fleet.length;
  const headline = isFinished
    ? words.value.status.won(formatTurns(rules, own.turns))
    : own || clock.stage.value === 'countdown'
      ? text.getReady
      : race.round < RACE_ROUNDS
        ? text.latecomer
        : text.lateForLast;
  return (
    <RoomFrame
      replica={replica}
      tab={tab}
      name="in-round"
      hero={
        <>
          <Headline
            text={headline}
            detail={isFinished ? text.soFar(text.placeOf(own.place, count)) : nameOfRound(race)}
          />
          <RoundTimer clock={clock} />
        </>
      }
      status={count > finished && text.hunting(count - finished)}
    >
      <Lanes racers={racers} rules={rules} clock={clock} ownId={you?.id} />
      {!own && <RuleCard preset={race.rules} />}
    </RoomFrame>
  );
}

/** The first rows and the member's own, with a button for the rest. */
function Standings({ replica, clock, race, results: { standings, racers } }: ResultProps): JSX.Element {
  const showsAll = useSignal(false);
  useDetail(replica, showsAll.value ? 'standings' : undefined);
  const showAll = (): void => {
    showsAll.value = true;
  };
  return (
    <>
      <RaceStandings
        race={race}
        standings={standings}
        // A phone shows a round's outcome at once, but keeps the winner of the race for the podium.
        isHeldBack={race.isOver && clock.holdsStandings}
        isFinal={clock.stage.value === 'podium'}
        ownId={replica.view.you?.id}
      />
      {standings.length < racers && <Button label={roomWords.value.showAll(racers)} onPress={showAll} />}
    </>
  );
}

/** It changes every second, which a screen reader must not be told. */
function NextRoundIn({ clock }: Pick<Props, 'clock'>): JSX.Element {
  return <span aria-live="off">{roomWords.value.race.nextIn(clock.seconds.value)}</span>;
}

function RoundEnd(props: ResultProps): JSX.Element {
  const { replica, tab, clock, race, results } = props;
  const text = roomWords.value.race;
  const replay = useBestHunt(replica.context.app, race, results);
  const standing = results.standings.find(({ id }) => id === replica.view.you?.id);
  const own = standing?.round;
  // In a large room, the member's own row is out of sight.
  const overall = standing && race.round > 1 && !race.isOver ? [text.overall(standing.place)] : [];
  const headline = !own
    ? text.missed
    : own.hits === 0
      ? text.noHit
      : own.place === 1
        ? text.roundWon
        : text.roundPlace(own.place);
  return (
    <RoomFrame
      replica={replica}
      tab={tab}
      name="after-round"
      canvas={{ scene: 'replay', subject: replay }}
      hero={
        <>
          <Headline text={headline} detail={[nameOfRound(race), ...overall].join(' · ')} />
          <RevealedBoard replay={replay} />
          <BestHuntCaption race={race} results={results} />
        </>
      }
      status={race.isOver ? text.podiumNext : <NextRoundIn clock={clock} />}
      action={nextRoundButton(replica)}
    >
      <Standings {...props} />
    </RoomFrame>
  );
}

function RaceEnd(props: ResultProps): JSX.Element {
  const { replica, tab, results } = props;
  const text = roomWords.value.race;
  const { standings } = results;
  const own = standings.find(({ id }) => id === replica.view.you?.id);
  const celebration =
    own && own.place <= 3 && own.place < results.racers ? (own.place === 1 ? 'grand' : 'modest') : null;
  useEffect(() => {
    if (celebration) replica.context.app.cues.emit({ type: 'end', result: 'victory', celebration });
  }, [celebration]);
  const headline = !own
    ? words.value.ending.wins(nameOf(standings[0]))
    : own.place === 1
      ? text.youWin
      : text.finalPlace(own.place);
  return (
    <RoomFrame
      replica={replica}
      tab={tab}
      name="after-race"
      canvas={{ scene: 'title', subject: celebration }}
      hero={
        <>
          <Headline text={headline} />
          <Podium rows={standings.map((row) => ({ ...row, figure: text.points(row.points) }))} />
        </>
      }
      status={!replica.isHost && describeWait(replica)}
      action={replica.isHost ? startRaceButton(replica, standings.some(isComputer)) : takeOverButton(replica)}
    >
      <Standings {...props} />
    </RoomFrame>
  );
}

export function RaceTab(props: Props): JSX.Element {
  const { race, results } = props.replica.view;
  const stage = props.clock.stage.value;
  if (!race || stage === 'lobby') return <RaceLobby {...props} />;
  if (!results) return <RoundInProgress {...props} race={race} />;
  const Page = stage === 'podium' ? RaceEnd : RoundEnd;
  return <Page {...props} race={race} results={results} />;
}
