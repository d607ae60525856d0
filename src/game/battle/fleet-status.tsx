import type { ComponentChildren, JSX } from 'preact';
import { WEAPONS } from '../../engine/board/rules.ts';
import {
  type Chart,
  fleetCellCount,
  isDownToOne,
  lengthsAfloat,
  stockLeft,
} from '../../engine/board/shot-chart.ts';
import type { BoardId, BoardView } from '../../engine/match/view.ts';
import { words } from '../../i18n/words.ts';
import { Icon } from '../../ui/controls/icon.tsx';
import { fleetModels } from '../../ui/ships/fleet-models.ts';
import { ShipPicture } from '../../ui/ships/ship-picture.tsx';

interface Props {
  readonly id: BoardId;
  readonly board: BoardView;
  readonly title: string;
  /** Shown in place of the title. */
  readonly caption?: string | undefined;
  /** This side's chart of the other board. Pass it to show the side's remaining weapons. */
  readonly fired?: Chart | undefined;
  readonly portrait?: ComponentChildren;
}

export function FleetStatus({ id, board, title, caption = title, fired, portrait }: Props): JSX.Element {
  const { battle, weapons } = words.value;
  const { chart } = board;
  const afloat = lengthsAfloat(chart);
  const classes = ['tally', `counts-${id}`, portrait && 'has-avatar', isDownToOne(chart) && 'is-last'];
  const stock = fired
    ? WEAPONS.filter((weapon) => chart.rules.weapons?.[weapon]).map(
        (weapon) => [weapon, stockLeft(fired)[weapon]] as const,
      )
    : [];
  const parts = [
    battle.shipsLeft(afloat.length),
    ...stock.map(([weapon, left]) => weapons.left(weapons.names[weapon], left)),
  ];
  return (
    <div
      class={classes.filter(Boolean).join(' ')}
      style={{ '--cells': fleetCellCount(chart.rules) }}
      role="img"
      aria-label={`${title}: ${parts.join('; ')}`}
    >
      {portrait}
      <span class="caption">{caption}</span>
      <b>{afloat.length}</b>
      <div class={fleetCellCount(chart.rules) > 8 ? 'ships is-large' : 'ships'}>
        {fleetModels(board, id === 'opponent').map(({ length, variant, isSunk }, slot) => (
          <ShipPicture key={slot} length={length} variant={variant} isGone={isSunk} />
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
