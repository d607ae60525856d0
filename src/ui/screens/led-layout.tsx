import type { JSX } from 'preact';
import { range } from '../../engine/cells.ts';
import { fleetCellCount } from '../../engine/chart.ts';
import { type DeviceView, LED_LIMITS, LED_RULES } from '../../engine/device.ts';
import { type Records, standingOf } from '../../engine/records.ts';
import { explainHint } from '../../i18n/describe.ts';
import { words } from '../../i18n/words.ts';
import type { Toy } from '../../play/toy.ts';
import { Circuit } from '../board/circuit.tsx';
import { useApp } from '../context.ts';
import { Button } from '../parts/button.tsx';
import { Choice } from '../parts/choice.tsx';
import { ShotLog } from '../parts/shot-log.tsx';
import type { StatusText } from '../parts/status.tsx';
import type { Layout } from './layout.ts';
import { useKeys } from './shortcuts.ts';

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
function Label({ toy }: { readonly toy: Toy }): JSX.Element {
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

function LedBody({ toy, tools }: { readonly toy: Toy; readonly tools: JSX.Element }): JSX.Element {
  const app = useApp();
  const { actions } = words.value;
  const view = toy.view.value;
  useKeys((key, target) => {
    const isButton = /^[1-5]$/.test(key) && !target.matches('input, select');
    if (isButton) toy.press(Number(key));
    return isButton;
  });
  return (
    <>
      <Label toy={toy} />
      <Circuit
        view={view}
        input={{ activate: (position) => toy.tap(position) }}
        buttons={{ press: (button) => toy.press(button), reset: () => app.dispatch({ type: 'reset' }) }}
      />
      <ShotLog size={size} shots={view.chart.answers.map((answer) => ({ board: 'enemy', answer }))} />
      <div class="tools">
        {view.outcome ? (
          <>
            <Button
              look="tool"
              class="is-urged"
              icon="rotate"
              label={actions.rematch}
              onPress={() => app.dispatch({ type: 'reset' })}
            />
            <Button
              look="tool"
              icon="review"
              label={actions.review}
              onPress={() => app.table.review(toy.record)}
            />
            <Button
              look="tool"
              icon="share"
              label={actions.share}
              onPress={() => app.sharing.result(toy.record)}
            />
          </>
        ) : (
          <>
            <Button
              look="tool"
              icon="close"
              label={actions.cancel}
              isIdle={view.row === null}
              onPress={() => app.dispatch({ type: 'cancel' })}
            />
            <Button
              look="tool"
              icon="hint"
              label={actions.hint}
              onPress={() => app.dispatch({ type: 'hint' })}
            />
          </>
        )}
        <Button
          look="tool"
          icon="chip"
          label={actions.inside}
          pressed={toy.showsInside.value}
          onPress={() => app.dispatch({ type: 'inside' })}
        />
        {!view.outcome && tools}
      </div>
    </>
  );
}

function statusOf({ view, record, adviser }: Toy, isNewBest: boolean): StatusText {
  const { status, led, results } = words.value;
  const { outcome, row, cellsLeft } = view.value;
  const { shots, par, hints } = record;
  if (outcome) {
    const won = par
      ? `${results.verdict(par - shots.length)} ${results.againstPar(shots.length, par)}`
      : led.won(shots.length);
    const remarks = [
      outcome === 'victory' ? won : led.lost(cellsLeft),
      isNewBest && results.newBest,
      hints.length > 0 && results.assisted,
    ];
    return {
      headline: status[outcome],
      detail: remarks.filter(Boolean).join(' · '),
      tone: outcome === 'victory' ? 'won' : 'lost',
    };
  }
  if (row !== null) return { headline: status.chooseColumn, detail: led.rowChosen(row), tone: 'half' };
  const hint = adviser.hint.value;
  if (hint) return { headline: status.chooseRow, detail: explainHint(size, hint), tone: 'ours' };
  const detail = par ? words.value.battle.ofPar(shots.length, par) : led.pressAButton;
  return { headline: status.chooseRow, detail, tone: 'ours', isQuiet: shots.length > 0 };
}

export function ledLayout(toy: Toy, tools: JSX.Element, records: Records): Layout {
  return {
    name: 'led',
    show: { scene: 'led', subject: toy },
    status: statusOf(toy, standingOf(records, toy.record)?.best?.id === toy.record.id),
    body: <LedBody toy={toy} tools={tools} />,
  };
}
