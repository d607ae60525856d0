import type { JSX } from 'preact';
import type { Rules } from '../../../engine/board/rules.ts';
import { fleetCellCount } from '../../../engine/board/shot-chart.ts';
import { hashText } from '../../../engine/random.ts';
import { formatTurns } from '../../../i18n/format.ts';
import type { Racer } from '../../../protocol/room-replies.ts';
import { ShipPicture } from '../../../ui/ships/ship-picture.tsx';
import { roomWords } from '../lazy-words/index.ts';
import { Face, Name } from '../people.tsx';
import type { RaceClock } from './race-clock.ts';
import './lanes.css';

/** With more racers than this, only the leaders have lanes, and the rest sail together below them. */
const MAX_LANES = 12;
const LEADERS = 7;
const PACK_LANES = 4;

/** Between two hits a boat sails on, ever more slowly. It never makes half of a leg that way. */
const COASTING_MS = 25_000;

/**
 * How far along the course a boat is, from 0 to 1. Each ship cell that is found is a leg of it. Of two racers with the
 * same hits, the one who had them first is ahead, as in the ranking.
 */
export function distanceOf({ turns, hits, sunk, ms }: Racer, rules: Rules, elapsedMs: number): number {
  if (sunk === rules.fleet.length) return 1;
  if (turns === 0) return 0;
  return (hits + 0.45 * (1 - Math.exp(-Math.max(0, elapsedMs - ms) / COASTING_MS))) / fleetCellCount(rules);
}

/** A number from 0 to 1 that is always the same for one racer. */
const scatterOf = (id: number, purpose: string): number => (hashText(`${purpose} ${id}`) >>> 0) / 2 ** 32;

function LaneLabels({ racer, rules }: Readonly<{ racer: Racer; rules: Rules }>): JSX.Element {
  const { turns, hits, sunk, place, points } = racer;
  const spent = formatTurns(rules, turns);
  return (
    <>
      <span class="lane-place" data-place={hits > 0 ? place : undefined}>
        {hits > 0 && place}
      </span>
      <Name person={racer} note={points > 0 ? roomWords.value.race.points(points) : undefined} />
      <span
        class="lane-tally"
        role="img"
        aria-label={roomWords.value.race.progress(spent, sunk, rules.fleet.length)}
      >
        {spent}
        <span>
          {rules.fleet.map((_, slot) => (
            <i key={slot} class={slot < sunk ? 'is-sunk' : undefined} />
          ))}
        </span>
      </span>
    </>
  );
}

interface Props {
  /** Best first. */
  readonly racers: readonly Racer[];
  readonly rules: Rules;
  readonly clock: RaceClock;
  readonly ownId?: number | undefined;
}

/** Each racer's boat on its way to the finish. It shows no cell, because the racers can see it. */
export function Lanes({ racers, rules, clock, ownId }: Props): JSX.Element {
  const hasPack = racers.length > MAX_LANES;
  const ships = rules.fleet.length;
  // The elements keep their order, so that a boat glides to its new lane.
  const boats = racers
    .map((racer, rank) => ({ racer, rank }))
    .sort((one, other) => one.racer.id - other.racer.id);
  return (
    <ul
      class="lanes"
      style={{ '--lanes': hasPack ? LEADERS + PACK_LANES : racers.length, '--legs': fleetCellCount(rules) }}
    >
      {boats.map(({ racer, rank }) => {
        const { id, turns, hits, sunk } = racer;
        const [isInPack, isFinished] = [hasPack && rank >= LEADERS, sunk === ships];
        const lane = isInPack ? LEADERS + scatterOf(id, 'lane') * (PACK_LANES - 1) : rank;
        const classes = [isInPack && 'in-pack', isFinished && 'is-finished', id === ownId && 'is-own'];
        const style = {
          '--lane': lane,
          '--distance': distanceOf(racer, rules, clock.elapsedMs),
          '--scatter': scatterOf(id, 'lead'),
        };
        return (
          <li
            key={id}
            class={classes.filter(Boolean).join(' ')}
            style={style}
            aria-hidden={isInPack || undefined}
          >
            <span class="course" aria-hidden="true">
              <span class="boat">
                <ShipPicture length={3} variant={Math.abs(id) % 3} />
                <Face person={racer} mood={isFinished ? 'gleeful' : undefined} />
                {turns > 0 && !isInPack && <i key={`shot ${turns}`} class="shot" />}
                {hits > 0 && <i key={`hit ${hits}`} class="blast" />}
              </span>
            </span>
            {!isInPack && <LaneLabels racer={racer} rules={rules} />}
          </li>
        );
      })}
    </ul>
  );
}
