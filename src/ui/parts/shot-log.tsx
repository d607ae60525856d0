import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isLedRules } from '../../engine/led/led-board.ts';
import type { SeenShot } from '../../engine/match/view.ts';
import { type Cell, positionOf } from '../../engine/sea/cells.ts';
import type { Rules } from '../../engine/sea/rules.ts';
import { hasRowLetters, nameOfCell } from '../../i18n/cells.ts';
import { words } from '../../i18n/words.ts';
import { describeAnswer } from '../board/faces.ts';

interface Props {
  readonly rules: Rules;
  readonly shots: readonly SeenShot[];
  readonly isOpen?: boolean;
}

/** The text of the log always has a cell's numbers. With lettered rows, the eye is shown its letter instead. */
function LoggedCell({ rules, cell }: { readonly rules: Rules; readonly cell: Cell }): JSX.Element {
  const { row, col } = positionOf(rules.size, cell);
  if (!hasRowLetters.value || isLedRules(rules)) return <>{`${row} ${col}`}</>;
  return (
    <>
      <span class="unseen">{`${row} ${col}`}</span>
      <span aria-hidden="true" data-lettered={nameOfCell(rules, cell)} />
    </>
  );
}

export function ShotLog({ rules, shots, isOpen }: Props): JSX.Element {
  const log = useRef<HTMLDivElement>(null);
  const { battle } = words.value;
  useLayoutEffect(() => {
    log.current?.scrollTo({ top: log.current.scrollHeight });
  }, [shots.length, isOpen]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be reachable by keyboard
    <div ref={log} class={isOpen ? 'log is-open' : 'log'} role="log" aria-label={battle.log} tabIndex={0}>
      <ol data-title={battle.log}>
        {shots.map(({ board, answer }, index) => (
          <li key={index} class={`at-${board} is-${answer.result}`}>
            {battle.shooters[board]}: <LoggedCell rules={rules} cell={answer.cell} />,{' '}
            {describeAnswer(answer)}
          </li>
        ))}
      </ol>
    </div>
  );
}
