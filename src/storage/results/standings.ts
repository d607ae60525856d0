import type { Entry } from './entry.ts';

/** The totals of one category of games. */
export interface Standing {
  readonly category: string;
  readonly played: number;
  readonly wins: number;
  readonly streak: number;
  readonly bestStreak: number;
  readonly stars: number;
  /** The best win without hints. A win by forfeit before the first shot does not count. */
  readonly best: Pick<Entry, 'id' | 'score' | 'shots'> | null;
}

/**
 * A carryover holds the totals of one device's version 1 records. Those records listed only their last 50 games, so
 * the totals cannot be rebuilt from the ledger.
 */
export interface Carryover {
  /** Hashes of what those records held. Two carryovers that share a fingerprint come from the same device. */
  readonly fingerprints: readonly string[];
  /** The games that are known to be in the totals. */
  readonly ids: readonly string[];
  readonly standings: readonly Standing[];
  readonly longestDailyStreak: number;
}

function emptyStanding(category: string): Standing {
  return { category, played: 0, wins: 0, streak: 0, bestStreak: 0, stars: 0, best: null };
}

function better(one: Standing['best'], other: Standing['best']): Standing['best'] {
  return (other?.score ?? -1) > (one?.score ?? -1) ? other : one;
}

function sum(one: Standing, other: Standing): Standing {
  return {
    ...other,
    played: one.played + other.played,
    wins: one.wins + other.wins,
    stars: one.stars + other.stars,
    bestStreak: Math.max(one.bestStreak, other.bestStreak),
    best: better(one.best, other.best),
  };
}

/** `timesCarried` is how many carryovers already count this game. The result counts it exactly once. */
function withEntry(standing: Standing, entry: Entry, timesCarried: number): Standing {
  const { id, winner, score, shots, stars, isAssisted } = entry;
  const [isWin, weight] = [winner === 0, 1 - timesCarried];
  const streak = timesCarried > 0 ? standing.streak : isWin ? standing.streak + 1 : 0;
  return {
    category: standing.category,
    played: standing.played + weight,
    wins: standing.wins + weight * Number(isWin),
    stars: standing.stars + weight * stars,
    streak,
    bestStreak: Math.max(standing.bestStreak, streak),
    best: better(standing.best, isWin && !isAssisted && shots > 0 ? { id, score, shots } : null),
  };
}

export function standingOf(
  category: string,
  all: readonly Entry[],
  carryovers: readonly Carryover[],
): Standing {
  const entries = all.filter((entry) => entry.category === category);
  // A carryover's totals are needed only if they count games that the ledger lacks.
  const carried = carryovers.flatMap((carryover) => {
    const totals = carryover.standings.find((standing) => standing.category === category);
    const ids = new Set(carryover.ids);
    return totals && totals.played > entries.filter(({ id }) => ids.has(id)).length ? [{ totals, ids }] : [];
  });
  return entries.reduce(
    (standing, entry) => withEntry(standing, entry, carried.filter(({ ids }) => ids.has(entry.id)).length),
    carried.map(({ totals }) => totals).reduce(sum, emptyStanding(category)),
  );
}

/** Most recently played first. */
export function standingsOf(entries: readonly Entry[], carryovers: readonly Carryover[]): Standing[] {
  const played = [...entries.toReversed(), ...carryovers.flatMap(({ standings }) => standings)];
  return [...new Set(played.map(({ category }) => category))].map((category) =>
    standingOf(category, entries, carryovers),
  );
}

/** Joins two carryovers of one device. In each category, the standing with more games is the newer one. */
function joined(one: Carryover, other: Carryover): Carryover {
  const standings = new Map(one.standings.map((standing) => [standing.category, standing]));
  for (const standing of other.standings)
    if (standing.played > (standings.get(standing.category)?.played ?? 0))
      standings.set(standing.category, standing);
  return {
    fingerprints: [...new Set([...one.fingerprints, ...other.fingerprints])],
    ids: [...new Set([...one.ids, ...other.ids])],
    standings: [...standings.values()],
    longestDailyStreak: Math.max(one.longestDailyStreak, other.longestDailyStreak),
  };
}

export function withCarryover(carryovers: readonly Carryover[], added: Carryover): readonly Carryover[] {
  const fingerprints = new Set(added.fingerprints);
  const [first, ...sameDevice] = carryovers.filter((each) =>
    each.fingerprints.some((fingerprint) => fingerprints.has(fingerprint)),
  );
  if (!first) return [...carryovers, added];
  const merged = [...sameDevice, added].reduce(joined, first);
  return carryovers
    .filter((each) => !sameDevice.includes(each))
    .map((each) => (each === first ? merged : each));
}
