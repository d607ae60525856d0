import type { Entry } from './entry.ts';

const ROW = String.raw`[\w-]{1,40} \d{1,7} [\w/-]{1,100} [01] \d{1,3} \d{1,3} \d{1,6} [0-3] [01]`;
const WHOLE_ROW = new RegExp(`^${ROW}$`);
const BAD_ROW = new RegExp(`;(?!${ROW}(?:;|$))`);
/** The length of about a hundred rows. Most ids that are looked up are among the last hundred. */
const RECENT_CHARACTERS = 6000;

function rowOf({ id, day, category, winner, shots, par, score, stars, isAssisted }: Entry): string {
  return [id, day, category, winner, shots, par, score, stars, Number(isAssisted)].join(' ');
}

/** Reads by index, because destructuring is slow in code that runs thousands of times before it is optimised. */
function entryIn(row: string): Entry {
  const fields = row.split(' ');
  return {
    id: fields[0] ?? '',
    day: Number(fields[1]),
    category: fields[2] ?? '',
    winner: fields[3] === '1' ? 1 : 0,
    shots: Number(fields[4]),
    par: Number(fields[5]),
    score: Number(fields[6]),
    stars: Number(fields[7]),
    isAssisted: fields[8] === '1',
  };
}

/**
 * The ledger lists every finished game, oldest first. It is one string, as in storage, with a semicolon before each
 * row. Lookups search that string, because parsing ten years of rows would delay the menu by 0.2 s.
 */
export class Ledger {
  #entries: readonly Entry[] | undefined;

  private constructor(readonly text: string) {}

  static of(entries: readonly Entry[]): Ledger {
    return new Ledger(entries.map((entry) => `;${rowOf(entry)}`).join(''));
  }

  static read(text: string): { readonly ledger: Ledger; readonly badRows: readonly string[] } {
    if (text.startsWith(';') && !BAD_ROW.test(text)) return { ledger: new Ledger(text), badRows: [] };
    const rows = text.split(';').filter((row) => row !== '');
    const ledger = Ledger.of(rows.filter((row) => WHOLE_ROW.test(row)).map(entryIn));
    return { ledger, badRows: rows.filter((row) => !WHOLE_ROW.test(row)) };
  }

  /** Each game appears once, even if an edited file repeats it. */
  get entries(): readonly Entry[] {
    if (!this.#entries) {
      const all = this.text.split(';').slice(1).map(entryIn);
      this.#entries = [...new Map(all.map((entry) => [entry.id, entry])).values()];
    }
    return this.#entries;
  }

  has(id: string): boolean {
    const start = `;${id} `;
    return this.text.includes(start, this.text.length - RECENT_CHARACTERS) || this.text.includes(start);
  }

  entriesStartingWith(prefix: string): Entry[] {
    const { text } = this;
    const entries: Entry[] = [];
    for (let at = text.indexOf(`;${prefix}`); at >= 0; at = text.indexOf(`;${prefix}`, at + 1)) {
      const end = text.indexOf(';', at + 1);
      entries.push(entryIn(text.slice(at + 1, end < 0 ? undefined : end)));
    }
    return entries;
  }

  /** Adds the entries that this ledger lacks at its end. They are known to be newer, whatever their dates say. */
  followedBy(others: Ledger): Ledger {
    return new Ledger(this.text + Ledger.of(others.entries.filter(({ id }) => !this.has(id))).text);
  }

  /** Merges with another device's ledger by day. The entries of each ledger stay in their own order. */
  interleavedWith(others: Ledger): Ledger {
    const known = new Set(this.entries.map(({ id }) => id));
    const toInsert = others.entries.filter(({ id }) => !known.has(id)).reverse();
    const entries = this.entries.flatMap((entry) => {
      const earlier = toInsert.splice(toInsert.findLastIndex(({ day }) => day >= entry.day) + 1);
      return [...earlier.reverse(), entry];
    });
    return Ledger.of([...entries, ...toInsert.reverse()]);
  }
}
