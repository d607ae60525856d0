import { type Game, type GameDocument, isOver, supersedes } from '../games/game.ts';
import { removal } from '../games/game-store.ts';
import { gameDoc, RECORDS, SETTINGS, seatDoc } from '../keys.ts';
import { mergedRecords, NO_RECORDS, type Records } from '../results/records.ts';
import { type Edit, edit } from '../store.ts';
import type { Contents } from './contents.ts';

/** Where contents come from: another device, or a tab of an earlier release on this one, whose news is later. */
export type Source = 'backup' | 'version-1';

export interface Device {
  readonly records: Records;
  readonly saved: Game | undefined;
}

function mergedGame(ours: GameDocument | null, theirs: GameDocument, source: Source): GameDocument {
  if (!ours) return theirs;
  const isAhead = isOver(theirs.game) || theirs.game.match.events.length > ours.game.match.events.length;
  const isLater = source === 'version-1' && supersedes(theirs.game, ours.game);
  const takesTheirs = isLater || (isAhead && !isOver(ours.game));
  const { game, finishedOn } = takesTheirs ? theirs : ours;
  return { ...ours, game, finishedOn, isSaved: ours.isSaved || theirs.isSaved };
}

/** Even Replace removes no seat: somebody else is playing that game too. */
function editsToAddSeats({ seats = [] }: Contents): Edit[] {
  return seats.map((seat) => edit(seatDoc(seat.code), (ours) => ours ?? seat));
}

/** The edits that add contents to a device's. They remove nothing, and made twice they change nothing. */
export function editsToMerge({ records, saved }: Device, theirs: Contents, source: Source): Edit[] {
  const games = theirs.games
    .filter(({ game }) => !records.ledger.has(game.id))
    .map((kept) => ({ ...kept, isSaved: kept.isSaved && !saved }));
  const unite = source === 'backup' ? 'interleavedWith' : 'followedBy';
  return [
    ...games.map((kept) => edit(gameDoc(kept.game.id), (ours) => mergedGame(ours, kept, source))),
    ...(theirs.records === NO_RECORDS
      ? []
      : [edit(RECORDS, (ours) => mergedRecords(ours ?? NO_RECORDS, theirs.records, unite))]),
    ...(theirs.settings ? [edit(SETTINGS, (ours) => ours ?? theirs.settings)] : []),
    ...editsToAddSeats(theirs),
  ];
}

/** The edits that put contents in the place of a device's. Its settings stay if the contents have none. */
export function editsToReplace(ourGameIds: readonly string[], contents: Contents): Edit[] {
  const { games, records, settings } = contents;
  return [
    ...ourGameIds.map(removal),
    ...games.map((kept) => edit(gameDoc(kept.game.id), () => kept)),
    edit(RECORDS, () => records),
    edit(SETTINGS, (ours) => settings ?? ours),
    ...editsToAddSeats(contents),
  ];
}
