import type { ComponentChildren, JSX } from 'preact';
import type { Mood } from '../../game/opponent/mood.ts';
import type { Person } from '../../protocol/room-replies.ts';
import { roomWords } from './lazy-words/index.ts';
import { Face, Name } from './people.tsx';
import './standings-table.css';

export interface Column<Row> {
  readonly title: string;
  readonly class?: string;
  cell(row: Row): ComponentChildren;
}

interface Props<Row> {
  readonly label?: string;
  /** Best first. */
  readonly rows: readonly Row[];
  /** After the place and the name. */
  readonly columns: readonly Column<Row>[];
  readonly ownId: number | undefined;
  readonly class?: string;
  /** For a table that shows its rows moving: each row's place before, and how many rows lower it lay. */
  formerPlaceOf?(row: Row): number;
  shiftOf?(row: Row): number;
  moodOf?(row: Row): Mood | undefined;
}

export function StandingsTable<Row extends Person & { readonly place: number | null }>(
  props: Props<Row>,
): JSX.Element {
  const text = roomWords.value.table;
  const { label = text.standings, rows, columns, ownId, formerPlaceOf, shiftOf, moodOf } = props;
  return (
    <table class={`standings ${props.class ?? ''}`} aria-label={label}>
      <thead>
        <tr>
          <th scope="col" class="of-place">
            <span class="visually-hidden">{text.place}</span>
          </th>
          <th scope="col" class="of-name">
            {text.player}
          </th>
          {columns.map((column) => (
            <th key={column.title} scope="col" class={column.class}>
              {column.title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.id} aria-current={row.id === ownId || undefined} style={{ '--shift': shiftOf?.(row) }}>
            <td class="of-place" data-place={row.place} data-former={formerPlaceOf?.(row)}>
              <span>{row.place ?? '–'}</span>
            </td>
            <td class="of-name">
              <div>
                <Face person={row} mood={moodOf?.(row)} />
                <Name person={row} />
              </div>
            </td>
            {columns.map((column) => (
              <td key={column.title} class={column.class}>
                {column.cell(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
