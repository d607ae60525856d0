// A round of an online game can have different ids on two devices, because the middle part of an id may come
// from a seat's secret.
import type { Entry } from '../results/entry.ts';
import { Ledger } from '../results/ledger.ts';
import type { Contents } from './contents-summary.ts';

const ROUND_ID = /^([A-Z\d]{6})-\w+-(\d+)$/;

/** The winner tells the two seats of a round apart. */
const resultKeyOf = ({ id, winner }: Entry): string => `${id.replace(ROUND_ID, '$1-$2')} ${winner}`;

/** Leaves out the rounds that `ours` counts under another id. */
export function withoutCountedRounds(theirs: Contents, ours: Ledger): Contents {
  const { games, records } = theirs;
  const rounds = records.ledger.entries.filter(({ id }) => ROUND_ID.test(id) && !ours.has(id));
  if (rounds.length === 0) return theirs;
  const counted = new Set(ours.entries.map(resultKeyOf));
  const repeats = new Set(rounds.filter((entry) => counted.has(resultKeyOf(entry))).map(({ id }) => id));
  return {
    ...theirs,
    games: games.filter(({ game }) => !repeats.has(game.id)),
    records: { ...records, ledger: Ledger.of(records.ledger.entries.filter(({ id }) => !repeats.has(id))) },
  };
}
