import { viewOfDevice } from './device.ts';
import { type LedRecord, replayLed } from './led-record.ts';
import { type BattleRecord, replay } from './record.ts';
import { expectOk } from './result.ts';
import type { Purpose, Setup } from './setup.ts';

export type PlayedRecord = BattleRecord | LedRecord;

/** Any game, at any stage. It is the save, the export and the replay alike. */
export type GameRecord = Setup | PlayedRecord;

/** The kind of game that a record is, or is being set up for. */
export function homeOf(record: GameRecord): Purpose | PlayedRecord['kind'] {
  return record.kind === 'setup' ? record.purpose : record.kind;
}

export function isFinished(record: GameRecord): boolean {
  if (record.kind === 'setup') return false;
  if (record.kind === 'led') return viewOfDevice(expectOk(replayLed(record))).outcome !== null;
  return expectOk(replay(record)).winner !== null;
}

export function hasShots(record: GameRecord): boolean {
  return record.kind !== 'setup' && record.shots.length > 0;
}

/** Whether the player has put anything into this game that they might want to come back to. */
export function isBegun(record: GameRecord): boolean {
  if (record.kind === 'setup') {
    return (
      record.purpose !== 'hide' &&
      (record.firstFleet !== null || record.draft.some((berth) => berth !== null))
    );
  }
  return record.kind !== 'led' || record.shots.length > 0 || record.row !== null;
}

export function awaitsComputer(record: GameRecord): boolean {
  if (record.kind === 'setup' || record.kind === 'led') return false;
  const { turn, winner } = expectOk(replay(record));
  return winner === null && record.seats[turn]?.kind === 'computer';
}
