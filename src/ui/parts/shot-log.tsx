import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { SeenShot } from '../../engine/match/view.ts';
import { nameOfCell, words } from '../../i18n/words.ts';
import { describeAnswer } from '../board/faces.ts';

interface Props {
  readonly size: number;
  readonly shots: readonly SeenShot[];
  readonly isOpen?: boolean;
}

export function ShotLog({ size, shots, isOpen }: Props): JSX.Element {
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
            {`${battle.shooters[board]}: ${nameOfCell(size, answer.cell)}, ${describeAnswer(answer)}`}
          </li>
        ))}
      </ol>
    </div>
  );
}
