import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { applyAll, startHunt } from '../../../engine/match/match.ts';
import { expectOk } from '../../../engine/result.ts';
import { Board } from '../../../game/board/board.tsx';
import { seaCellLabel } from '../../../game/board/cell-labels.ts';
import { Replay } from '../../../game/replay/replay.ts';
import type { RaceView, RoundResults } from '../../../protocol/room-replies.ts';
import type { App } from '../../../shell/mode.ts';
import { roomWords } from '../lazy-words/index.ts';
import { Face, nameOf } from '../people.tsx';
import { REVEAL_MS, rulesOf } from './race-clock.ts';
import { describeRound, formatTime } from './race-standings.tsx';

/** The rest of the reveal is for the fleet before the first shot, and for the last sinking. */
const REPLAY_MS = REVEAL_MS - 3000;

/** The round's fleet, with its best hunt played on it once. With no hit by anybody, there is only the fleet. */
export function useBestHunt(app: App, race: RaceView, { fleet, best }: RoundResults): Replay {
  const replay = useMemo(() => {
    const moves = (best?.actions ?? []).map((action) => ({ side: 0, action }) as const);
    return new Replay(expectOk(applyAll(startHunt(rulesOf(race), fleet), moves)), app, REPLAY_MS);
  }, [race.number, race.round, best?.by.id]);
  useEffect(() => {
    void replay.play();
    return () => replay.close();
  }, [replay]);
  return replay;
}

export function RevealedBoard({ replay }: { readonly replay: Replay }): JSX.Element {
  const { opponent } = replay.view.value;
  return (
    <Board
      id="opponent"
      size={replay.rules.size}
      labelOf={(cell) => seaCellLabel('opponent', opponent, cell)}
    />
  );
}

export function BestHuntCaption({
  race,
  results,
}: Readonly<{ race: RaceView; results: RoundResults }>): JSX.Element {
  const text = roomWords.value.race;
  const { best, standings } = results;
  const round = standings.find(({ id }) => id === best?.by.id)?.round;
  return (
    <p class="best-caption">
      {best && <Face person={best.by} mood="gleeful" />}
      <span>
        {best && <small>{text.best} </small>}
        <b>{best ? nameOf(best.by) : text.escaped}</b>{' '}
        {round && <small>{`${describeRound(round, rulesOf(race))} · ${formatTime(round.ms)}`}</small>}
      </span>
    </p>
  );
}
