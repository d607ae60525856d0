import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { type Records, standingOf } from '../../engine/records.ts';
import { words } from '../../i18n/words.ts';
import type { Toy } from '../../play/toy.ts';
import { Circuit } from '../board/circuit.tsx';
import { useApp } from '../context.ts';
import { Button } from '../parts/button.tsx';
import { LedLabel } from '../parts/led-label.tsx';
import { ShotLog } from '../parts/shot-log.tsx';
import type { Layout } from './layout.ts';
import { ledStatus } from './led-status.ts';
import { useKeys } from './shortcuts.ts';

/** A space or Enter this soon after a digit is part of a typed `3 5`, not a press of whatever has the focus. */
const TYPING_MS = 1500;

function useButtonKeys(toy: Toy): void {
  const lastDigit = useRef(Number.NEGATIVE_INFINITY);
  useKeys((key, target) => {
    if (target.matches('input')) return false;
    const isButton = /^[1-5]$/.test(key);
    const isTyping = performance.now() - lastDigit.current < TYPING_MS && (key === ' ' || key === 'Enter');
    if (isButton) toy.press(Number(key));
    if (!isTyping) lastDigit.current = isButton ? performance.now() : Number.NEGATIVE_INFINITY;
    return isButton || isTyping;
  });
}

function LedBody({ toy, tools }: { readonly toy: Toy; readonly tools: JSX.Element }): JSX.Element {
  const app = useApp();
  const { actions } = words.value;
  const view = toy.view.value;
  useButtonKeys(toy);
  return (
    <>
      <LedLabel toy={toy} />
      <Circuit
        view={view}
        input={{ activate: (position) => toy.tap(position) }}
        buttons={{ press: (button) => toy.press(button), reset: () => app.dispatch({ type: 'reset' }) }}
      />
      <ShotLog
        size={toy.rules.size}
        shots={view.chart.answers.map((answer) => ({ board: 'enemy', answer }))}
      />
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

export function ledLayout(toy: Toy, tools: JSX.Element, records: Records): Layout {
  return {
    name: 'led',
    show: { scene: 'led', subject: toy },
    status: ledStatus(toy, standingOf(records, toy.record)?.best?.id === toy.record.id),
    body: <LedBody toy={toy} tools={tools} />,
  };
}
