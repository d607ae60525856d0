import type { JSX } from 'preact';
import { type Chart, fleetCellCount, lengthsAfloat } from '../../engine/sea/chart.ts';
import { words } from '../../i18n/words.ts';
import { ShipPicture } from './ship-picture.tsx';

/** The ships that one side has left. */
export function Tally({ title, chart }: { readonly title: string; readonly chart: Chart }): JSX.Element {
  const { fleet } = chart.rules;
  const afloat = lengthsAfloat(chart);
  const isAfloat = (length: number, slot: number): boolean =>
    slot - fleet.indexOf(length) < afloat.filter((each) => each === length).length;
  return (
    <div class="tally" role="img" aria-label={`${title}: ${words.value.battle.shipsLeft(afloat.length)}`}>
      <span class="caption">{title}</span>
      <b>{afloat.length}</b>
      <div class={fleetCellCount(chart.rules) > 8 ? 'ships is-large' : 'ships'}>
        {fleet.map((length, slot) => (
          <ShipPicture key={slot} length={length} isGone={!isAfloat(length, slot)} />
        ))}
      </div>
    </div>
  );
}
