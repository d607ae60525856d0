import { lengthsAfloat } from '../engine/chart.ts';
import type { GameRecord } from '../engine/game.ts';
import { targetOf } from '../engine/match.ts';
import { replay } from '../engine/record.ts';
import { expectOk } from '../engine/result.ts';
import type { Fault } from '../storage/faults.ts';
import { words } from './words.ts';

export function nameOfGame({ kind }: GameRecord): string {
  const { menu } = words.value;
  return kind === 'led' ? menu.led : menu.classic;
}

/** One line that tells an unfinished game from the others. */
export function describeGame(record: GameRecord): string {
  const { progress } = words.value;
  if (record.kind === 'setup') return `${nameOfGame(record)} · ${progress.placing}`;
  if (record.kind === 'led') return `${nameOfGame(record)} · ${progress.shots(record.shots.length)}`;
  const { chart } = targetOf(expectOk(replay(record)), 0);
  return `${nameOfGame(record)} · ${progress.shots(chart.answers.length)} · ${progress.toSink(lengthsAfloat(chart).length)}`;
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
