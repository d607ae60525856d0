import type { JSX } from 'preact';
import { LED_LIMITS, LED_RULES, type LedBoardView } from '../../engine/led/led-board.ts';
import { range } from '../../engine/sea/cells.ts';
import { fleetCellCount } from '../../engine/sea/chart.ts';
import { words } from '../../i18n/words.ts';
import type { LedHunt } from '../../play/led-hunt.ts';
import { Choice } from './choice.tsx';

const { size } = LED_RULES;
const CELLS = fleetCellCount(LED_RULES);

function Inside({
  view: { memory, row, attemptsLeft, cellsLeft },
}: {
  readonly view: LedBoardView;
}): JSX.Element {
  const { inside } = words.value.led;
  const registers = [
    [inside.row, row ?? '–'],
    [inside.attempts, attemptsLeft],
    [inside.cells, cellsLeft],
  ] as const;
  return (
    <div class="inside">
      <table aria-label={inside.memory}>
        <tbody>
          {range(size).map((line) => (
            <tr key={line} class={line + 1 === row ? 'is-chosen' : undefined}>
              {memory.slice(line * size, (line + 1) * size).map((value, col) => (
                <td key={col} class={`holds-${value}`}>
                  {value ?? '?'}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <dl>
        {registers.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <p>{inside.about}</p>
    </div>
  );
}

interface Props {
  readonly hunt: LedHunt;
  readonly onLimit: (limit: number) => void;
}

/** The paper label beside the board. It carries what the real one leaves to be counted by hand. */
export function LedLabel({ hunt, onLimit }: Props): JSX.Element {
  const { led } = words.value;
  const view = hunt.view.value;
  const limits = (['easy', 'normal', 'hard'] as const).map(
    (name) => [LED_LIMITS[name] as number, `${led.limits[name]} ${LED_LIMITS[name]}`] as const,
  );
  const isCustom = !limits.some(([limit]) => limit === view.limit);
  return (
    <div class={hunt.showsInside.value ? 'label shows-inside' : 'label'}>
      <div class="counters">
        <div>
          <span class="caption">{led.attemptsLeft}</span>
          <b role="timer" aria-label={led.attemptsLeft}>
            {view.attemptsLeft}
          </b>
        </div>
        <div class="hits">
          <span class="caption">{led.hits}</span>
          <b>{led.outOf(CELLS - view.cellsLeft, CELLS)}</b>
        </div>
        <Choice
          label={led.limit}
          value={view.limit}
          options={isCustom ? [...limits, [view.limit, `${led.limits.custom} ${view.limit}`]] : limits}
          onChoose={onLimit}
        />
      </div>
      {hunt.showsInside.value ? <Inside view={view} /> : <p>{led.rules}</p>}
    </div>
  );
}
