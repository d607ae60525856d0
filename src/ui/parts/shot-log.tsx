import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { positionOf } from '../../engine/cells.ts';
import type { MatchView } from '../../engine/view.ts';
import { words } from '../../i18n/words.ts';
import { describeAnswer } from '../board/labels.ts';

export function ShotLog({
  view,
  isOpen,
}: {
  readonly view: MatchView;
  readonly isOpen: boolean;
}): JSX.Element {
  const log = useRef<HTMLDivElement>(null);
  const { battle } = words.value;
  useLayoutEffect(() => {
    log.current?.scrollTo({ top: log.current.scrollHeight });
  }, [view.shots.length, isOpen]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be reachable by keyboard
    <div ref={log} class={isOpen ? 'log is-open' : 'log'} role="log" aria-label={battle.log} tabIndex={0}>
      <ol data-title={battle.log}>
        {view.shots.map(({ board, answer }, index) => {
          const { row, col } = positionOf(view.rules.size, answer.cell);
          return (
            <li key={index} class={`at-${board} is-${answer.result}`}>
              {`${battle.shooters[board]}: ${row} ${col}, ${describeAnswer(answer)}`}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
