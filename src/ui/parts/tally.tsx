import type { JSX } from 'preact';
import { type Chart, fleetCellCount, lengthsAfloat, stockLeft } from '../../engine/sea/chart.ts';
import { WEAPONS } from '../../engine/sea/rules.ts';
import { words } from '../../i18n/words.ts';
import { Icon } from './icon.tsx';
import { ShipPicture } from './ship-picture.tsx';

interface Props {
  readonly title: string;
  readonly chart: Chart;
  /** That side's chart of the other's waters, if its weapons are to be shown here. */
  readonly fired?: Chart | undefined;
  readonly portrait?: string | undefined;
}

/** The ships and weapons that one side has left. */
export function Tally({ title, chart, fired, portrait }: Props): JSX.Element {
  const { battle, weapons } = words.value;
  const { fleet } = chart.rules;
  const afloat = lengthsAfloat(chart);
  const isAfloat = (length: number, slot: number): boolean =>
    slot - fleet.indexOf(length) < afloat.filter((each) => each === length).length;
  const stock = fired
    ? WEAPONS.filter((weapon) => chart.rules.weapons?.[weapon]).map(
        (weapon) => [weapon, stockLeft(fired)[weapon]] as const,
      )
    : [];
  const told = [
    battle.shipsLeft(afloat.length),
    ...stock.map(([weapon, left]) => weapons.left(weapons.names[weapon], left)),
  ];
  return (
    <div
      class="tally"
      style={{ '--cells': fleetCellCount(chart.rules) }}
      role="img"
      aria-label={`${title}: ${told.join('; ')}`}
    >
      <span class="caption">
        {portrait && <img class="portrait" src={portrait} alt="" />}
        {title}
      </span>
      <b>{afloat.length}</b>
      <div class={fleetCellCount(chart.rules) > 8 ? 'ships is-large' : 'ships'}>
        {fleet.map((length, slot) => (
          <ShipPicture key={slot} length={length} isGone={!isAfloat(length, slot)} />
        ))}
      </div>
      {stock.length > 0 && (
        <div class="stock">
          {stock.map(([weapon, left]) => (
            <span key={weapon} class={left === 0 ? 'is-spent' : undefined}>
              <Icon name={weapon} />
              {left}
            </span>
          ))}
        </div>
      )}
    </div>
  );
}
