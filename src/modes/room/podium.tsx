import type { JSX } from 'preact';
import type { Person } from '../../protocol/room-replies.ts';
import { Face, Name } from './people.tsx';
import './podium.css';

export interface Medallist extends Person {
  readonly place: number;
  readonly figure: string;
}

/** The first three, who rise one by one with the winner last. The canvas lights the sky behind the marked spot. */
export function Podium({ rows }: { readonly rows: readonly Medallist[] }): JSX.Element {
  return (
    <div class="podium">
      <span data-frame="stars" />
      <ol>
        {rows.slice(0, 3).map((row) => (
          <li key={row.id} data-place={row.place}>
            <Face person={row} mood="gleeful" />
            <Name person={row} />
            <p>
              <b>{row.place}</b> <small>{row.figure}</small>
            </p>
          </li>
        ))}
      </ol>
    </div>
  );
}
