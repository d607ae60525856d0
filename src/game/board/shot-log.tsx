import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Cell, positionOf } from '../../engine/board/cells.ts';
import type { Rules } from '../../engine/board/rules.ts';
import { type Report, resultOf } from '../../engine/board/shot-chart.ts';
import { isLedRules } from '../../engine/led/led-board.ts';
import type { BoardId, SeenTurn } from '../../engine/match/view.ts';
import { hasRowLetters, nameOfCell } from '../../i18n/cell-names.ts';
import { words } from '../../i18n/words.ts';
import { describeReport } from './cell-labels.ts';
import './shot-log.css';

interface Props {
  readonly rules: Rules;
  readonly turns: readonly SeenTurn[];
  readonly isOpen?: boolean;
  /** Who fired at each board, if not "You" and "Enemy". */
  readonly shooters?: Readonly<Record<BoardId, string>>;
  /** Shown in place of "Enemy". The text keeps that word, which scripts and screen readers rely on. */
  readonly opponentName?: string | undefined;
}

function numbersOf({ size }: Rules, cell: Cell): string {
  const { row, col } = positionOf(size, cell);
  return `${row} ${col}`;
}

/** Screen readers get `text`, while the screen has `shown`. */
function ShownAs({ text, shown }: Readonly<{ text: string; shown: string }>): JSX.Element {
  return (
    <>
      <span class="visually-hidden">{text}</span>
      <span aria-hidden="true" data-shown={shown} />
    </>
  );
}

/** Screen readers always get a cell's numbers. With lettered rows, the screen shows the letter instead. */
function LoggedCell({ rules, cell }: { readonly rules: Rules; readonly cell: Cell }): JSX.Element {
  if (!hasRowLetters.value || isLedRules(rules)) return <span class="whole">{numbersOf(rules, cell)}</span>;
  return <ShownAs text={numbersOf(rules, cell)} shown={nameOfCell(rules, cell)} />;
}

function LoggedAttack({
  rules,
  report: { weapon, answers },
}: {
  readonly rules: Rules;
  readonly report: Report;
}): JSX.Element {
  const { names, lines, salvo } = words.value.weapons;
  if (weapon?.type === 'torpedo') return <>{`${names.torpedo} ${lines[weapon.axis]} ${weapon.line}`}</>;
  const cells = weapon ? [weapon.cell] : answers.map(({ cell }) => cell);
  return (
    <>
      {weapon ? `${names[weapon.type]} ` : rules.hasSalvo && `${salvo} `}
      {cells.map((cell, index) => [index > 0 && ' · ', <LoggedCell key={cell} rules={rules} cell={cell} />])}
    </>
  );
}

/** Keeps a cell's two numbers on one line, and a final number on the line of its word. */
function Unbroken({ text }: { readonly text: string }): JSX.Element {
  const parts = text.split(/(\d+ \d+|\p{L}+ \d+(?! \d|\d))/u);
  return (
    <>
      {parts.map((part, index) =>
        index % 2 ? (
          <span key={index} class="whole">
            {part}
          </span>
        ) : (
          part
        ),
      )}
    </>
  );
}

export function ShotLog({ rules, turns, isOpen, opponentName, ...rest }: Props): JSX.Element {
  const log = useRef<HTMLDivElement>(null);
  const { battle } = words.value;
  const shooters = rest.shooters ?? battle.shooters;
  useLayoutEffect(() => {
    log.current?.scrollTo({ top: log.current.scrollHeight });
  }, [turns.length, isOpen]);
  const nameOf = (cell: Cell): string => (hasRowLetters.value ? nameOfCell : numbersOf)(rules, cell);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be reachable by keyboard
    <div ref={log} class={isOpen ? 'log is-open' : 'log'} role="log" aria-label={battle.log} tabIndex={0}>
      <ol data-title={battle.log}>
        {turns.map(({ board, report }, index) => (
          <li key={index} class={`at-${board} is-${resultOf(report)}`}>
            {board === 'own' && opponentName ? (
              <ShownAs text={shooters.own} shown={opponentName} />
            ) : (
              shooters[board]
            )}
            : <LoggedAttack rules={rules} report={report} />,{' '}
            <span class={!report.weapon && rules.hasSalvo ? 'of-salvo' : undefined}>
              <Unbroken text={describeReport(report, nameOf)} />
            </span>
          </li>
        ))}
      </ol>
    </div>
  );
}
