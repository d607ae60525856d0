import type { JSX } from 'preact';
import type { Rules } from '../../../engine/board/rules.ts';
import { fleetCellCount } from '../../../engine/board/shot-chart.ts';
import { formatNumber, formatTurns } from '../../../i18n/format.ts';
import type { RaceView, Standing } from '../../../protocol/room-replies.ts';
import { roomWords } from '../lazy-words/index.ts';
import { type Column, StandingsTable } from '../standings-table.tsx';
import { rulesOf } from './race-clock.ts';
import './race-standings.css';

export function describeRound({ turns, hits, sunk }: NonNullable<Standing['round']>, rules: Rules): string {
  return sunk === rules.fleet.length
    ? formatTurns(rules, turns)
    : roomWords.value.race.found(hits, fleetCellCount(rules));
}

export function formatTime(ms: number): string {
  return roomWords.value.race.seconds(formatNumber(Math.round(ms / 100) / 10));
}

interface Props {
  readonly race: RaceView;
  readonly standings: readonly Standing[];
  readonly ownId?: number | undefined;
  /** The table is drawn as it was before the round, and moves once this is cleared. Its text and order are always final. */
  readonly isHeldBack?: boolean;
  /** Beside the podium, the last round no longer matters. */
  readonly isFinal: boolean;
}

export function RaceStandings({ race, standings, ownId, isHeldBack, isFinal }: Props): JSX.Element {
  const { race: text, table } = roomWords.value;
  const former = standings.toSorted((one, other) => one.formerPlace - other.formerPlace || one.id - other.id);
  const resultOf = ({ round }: Standing): string => (round?.hits ? describeRound(round, rulesOf(race)) : '');
  const results = standings.map(resultOf);
  /** Time has decided between this racer and another, so it is shown. */
  const isTied = (row: Standing): boolean =>
    resultOf(row) !== '' && results.indexOf(resultOf(row)) !== results.lastIndexOf(resultOf(row));
  const columns: Column<Standing>[] = [
    {
      title: text.column,
      class: 'of-round',
      cell: (row) =>
        row.round ? (
          <>
            <small>{describeRound(row.round, rulesOf(race))}</small>{' '}
            {isTied(row) && <small class="of-time">{formatTime(row.round.ms)} </small>}
            <b>{`+${row.round.points}`}</b>
          </>
        ) : (
          '–'
        ),
    },
    {
      title: table.points,
      class: 'of-total',
      cell: ({ points, round }) => (
        <span data-former={points - (round?.points ?? 0)}>
          <b>{points}</b>
        </span>
      ),
    },
  ];
  const hasMoved = !isHeldBack && !isFinal && race.round > 1;
  return (
    <StandingsTable
      rows={standings}
      columns={columns.slice(isFinal ? 1 : 0)}
      ownId={ownId}
      class={isHeldBack ? 'of-race is-held-back' : 'of-race'}
      formerPlaceOf={({ formerPlace }) => formerPlace}
      shiftOf={(row) => former.indexOf(row) - standings.indexOf(row)}
      moodOf={({ place, formerPlace }) =>
        hasMoved && place !== formerPlace ? (place < formerPlace ? 'gleeful' : 'vexed') : undefined
      }
    />
  );
}
