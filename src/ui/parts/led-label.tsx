import type { JSX } from 'preact';
import { range } from '../../engine/cells.ts';
import { fleetCellCount } from '../../engine/chart.ts';
import { type DeviceView, LED_LIMITS, LED_RULES } from '../../engine/device.ts';
import { words } from '../../i18n/words.ts';
import type { Toy } from '../../play/toy.ts';
import { useApp } from '../context.ts';
import { Choice } from './choice.tsx';

const { size } = LED_RULES;
const CELLS = fleetCellCount(LED_RULES);

function Inside({
  view: { memory, row, attemptsLeft, cellsLeft },
}: {
  readonly view: DeviceView;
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

/** The paper label beside the toy. It carries what the real one leaves to be counted by hand. */
export function LedLabel({ toy }: { readonly toy: Toy }): JSX.Element {
  const app = useApp();
  const { led } = words.value;
  const view = toy.view.value;
  const limits = (['easy', 'normal', 'hard'] as const).map(
    (name) => [LED_LIMITS[name] as number, `${led.limits[name]} ${LED_LIMITS[name]}`] as const,
  );
  const isCustom = !limits.some(([limit]) => limit === view.limit);
  return (
    <div class={toy.showsInside.value ? 'label shows-inside' : 'label'}>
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
          onChoose={(limit) => app.launcher.changeLimit(toy.record, limit)}
        />
      </div>
      {toy.showsInside.value ? <Inside view={view} /> : <p>{led.rules}</p>}
    </div>
  );
}
