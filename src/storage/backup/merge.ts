import type { ReadonlySignal } from '@preact/signals-core';
import { type Edit, edit } from '../document-store.ts';
import { type GameDocument, isOver, supersedes } from '../games/game.ts';
import { editToRemoveGame, type StoredGames } from '../games/stored-games.ts';
import { gameRef, PLAYER, RECORDS, SETTINGS, seatRef } from '../keys.ts';
import { mergedRecords, NO_RECORDS, type Records } from '../results/stored-results.ts';
import type { Contents } from './contents-summary.ts';
import { withoutCountedRounds } from './counted-rounds.ts';

/** A backup comes from any device and any time. Version 1's data comes from this device, and counts as newer. */
type MergeSource = 'backup' | 'version-1';

interface Device {
  readonly records: ReadonlySignal<Records>;
  readonly games: StoredGames;
}

function mergedGame(ours: GameDocument | null, theirs: GameDocument, source: MergeSource): GameDocument {
  if (!ours) return theirs;
  const isAhead = isOver(theirs.game) || theirs.game.match.events.length > ours.game.match.events.length;
  const isLater = source === 'version-1' && supersedes(theirs.game, ours.game);
  const takesTheirs = isLater || (isAhead && !isOver(ours.game));
  const { game, finishedOn } = takesTheirs ? theirs : ours;
  return { ...ours, game, finishedOn, isSaved: ours.isSaved || theirs.isSaved };
}

/** Seats and the player are only ever added, even by Replace, because opponents are playing those games too. */
function editsToAddOnline({ seats = [], player }: Contents): Edit[] {
  return [
    ...seats.map((seat) => edit(seatRef(seat.code), (ours) => ours ?? seat)),
    ...(player ? [edit(PLAYER, (ours) => ours ?? { ...player, hasMoved: true, wantsPush: false })] : []),
  ];
}

/** The edits that add contents to a device's. They remove nothing, and applying them twice is harmless. */
export function editsToMerge(device: Device, contents: Contents, source: MergeSource): Edit[] {
  const theirs = withoutCountedRounds(contents, device.records.peek().ledger);
  const games = theirs.games
    .filter(({ game }) => !device.records.peek().ledger.has(game.id))
    .map((stored) => ({ ...stored, isSaved: stored.isSaved && !device.games.saved.peek() }));
  const union = source === 'backup' ? 'interleavedWith' : 'followedBy';
  return [
    ...games.map((stored) => edit(gameRef(stored.game.id), (ours) => mergedGame(ours, stored, source))),
    ...(theirs.records === NO_RECORDS
      ? []
      : [edit(RECORDS, (ours) => mergedRecords(ours ?? NO_RECORDS, theirs.records, union))]),
    ...(theirs.settings ? [edit(SETTINGS, (ours) => ours ?? theirs.settings)] : []),
    ...editsToAddOnline(theirs),
  ];
}

/** The edits that replace a device's contents. The device's settings stay if the new contents have none. */
export function editsToReplace(ourGameIds: readonly string[], contents: Contents): Edit[] {
  const { games, records, settings } = contents;
  return [
    ...ourGameIds.map(editToRemoveGame),
    ...games.map((stored) => edit(gameRef(stored.game.id), () => stored)),
    edit(RECORDS, () => records),
    edit(SETTINGS, (ours) => settings ?? ours),
    ...editsToAddOnline(contents),
  ];
}
