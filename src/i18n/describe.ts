import { positionOf } from '../engine/cells.ts';
import { lengthsAfloat } from '../engine/chart.ts';
import { type GameRecord, homeOf } from '../engine/game.ts';
import { targetOf } from '../engine/match.ts';
import { replay } from '../engine/record.ts';
import { type Category, categoryOf } from '../engine/records.ts';
import { expectOk } from '../engine/result.ts';
import type { Hint } from '../play/adviser.ts';
import type { Fault } from '../storage/faults.ts';
import { formatPercent, words } from './words.ts';

const inLine = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' · ');

export function nameOfGame(record: GameRecord): string {
  return words.value.kinds[homeOf(record)];
}

export function nameOfCategory({ kind, rules, level, limit }: Category): string {
  const { kinds, ruleSets, levels, led } = words.value;
  return inLine(
    kinds[kind],
    rules && ruleSets[rules].name,
    level && levels[level].name,
    limit !== undefined && `${led.limits.custom} ${limit}`,
  );
}

/** One line that tells an unfinished game from the others. */
export function describeGame(record: GameRecord): string {
  const { progress } = words.value;
  if (record.kind === 'setup') return inLine(nameOfGame(record), progress.placing);
  if (record.kind === 'led') return inLine(nameOfGame(record), progress.shots(record.shots.length));
  const { chart } = targetOf(expectOk(replay(record)), 0);
  return inLine(
    nameOfCategory(categoryOf(record)),
    progress.shots(chart.answers.length),
    progress.toSink(lengthsAfloat(chart).length),
  );
}

export function nameOfCell(size: number, cell: number): string {
  const { row, col } = positionOf(size, cell);
  return `${row} ${col}`;
}

export function judgeAgainstPar(fired: number, par: number): string {
  const { results } = words.value;
  return `${results.verdict(par - fired)} ${results.againstPar(fired, par)}`;
}

export function explainHint(size: number, { cell, chances, reason }: Hint): string {
  const { hint } = words.value;
  return hint.try(nameOfCell(size, cell), hint.reasons[reason], formatPercent(chances[cell] ?? 0));
}

export function explainFault(fault: Fault): string {
  const { faults } = words.value;
  if (fault.code === 'newer') return faults.newer(fault.version);
  return fault.code === 'bad-field' ? faults['bad-field'](fault.field) : faults[fault.code];
}

export interface BadParameter {
  readonly name: string;
  readonly value: string;
  /** The allowed values, or for free text the greatest length. */
  readonly allowed: readonly string[] | number;
}

const MAX_QUOTED = 70;

export function explainAddress({ name, value, allowed }: BadParameter): string {
  const { bad, seedRule } = words.value.address;
  const quoted = value.length > MAX_QUOTED ? `${value.slice(0, MAX_QUOTED)}…` : value;
  return bad(`${name}=${quoted}`, typeof allowed === 'number' ? seedRule(allowed) : allowed.join(', '));
}
