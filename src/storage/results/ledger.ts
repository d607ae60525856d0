import type { Entry } from './entry.ts';

const ROW = String.raw`[\w-]{1,40} \d{1,7} [\w/-]{1,100} [01] \d{1,3} \d{1,3} \d{1,6} [0-3] [01]`;
const WHOLE_ROW = new RegExp(`^${ROW}$`);
const BAD_ROW = new RegExp(`;(?!${ROW}(?:;|$))`);
/** About the last hundred rows, where most searches end. */
const RECENT_CHARACTERS = 6000;

function rowOf({ id, day, category, winner, shots, par, score, stars, isAssisted }: Entry): string {
  return [id, day, category, winner, shots, par, score, stars, Number(isAssisted)].join(' ');
}

function entryIn(row: string): Entry {
  const [id = '', day, category = '', ...figures] = row.split(' ');
  const [winner, shots = 0, par = 0, score = 0, stars = 0, hints] = figures.map(Number);
  return {
    id,
    day: Number(day),
    category,
    winner: winner ? 1 : 0,
    shots,
    par,
    score,
    stars,
    isAssisted: hints === 1,
  };
}

/**
 * Every finished game, oldest first. It stays the one text that is stored, in which a semicolon starts each row,
 * and is searched as such: taking ten years of rows apart would delay the menu by a fifth of a second.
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

  /** Each game once, even from a file that was edited to repeat one. */
  get entries(): readonly Entry[] {
    this.#entries ??= [
      ...new Map(
        this.text
          .split(';')
          .slice(1)
          .map(entryIn)
          .map((entry) => [entry.id, entry]),
      ).values(),
    ];
    return this.#entries;
  }

  has(id: string): boolean {
    const start = `;${id} `;
    return this.text.includes(start, this.text.length - RECENT_CHARACTERS) || this.text.includes(start);
  }

  entriesStartingWith(prefix: string): Entry[] {
    const { text } = this;
    return this.startsOf(prefix).map((at) =>
      entryIn(text.slice(at, text.indexOf(';', at) + 1 || undefined).replace(';', '')),
    );
  }

  private startsOf(prefix: string): number[] {
    const { text } = this;
    const starts: number[] = [];
    for (let at = text.indexOf(`;${prefix}`); at >= 0; at = text.indexOf(`;${prefix}`, at + 1))
      starts.push(at + 1);
    return starts;
  }

  /** The union, with the new entries last: they happened since, whatever a wrong clock says. */
  followedBy(others: Ledger): Ledger {
    return new Ledger(this.text + Ledger.of(others.entries.filter(({ id }) => !this.has(id))).text);
  }

  /** The union with another device's. Each keeps its own order, and between them the days decide. */
  interleavedWith(others: Ledger): Ledger {
    const known = new Set(this.entries.map(({ id }) => id));
    const waiting = others.entries.filter(({ id }) => !known.has(id)).reverse();
    const entries = this.entries.flatMap((entry) => {
      const earlier = waiting.splice(waiting.findLastIndex(({ day }) => day >= entry.day) + 1);
      return [...earlier.reverse(), entry];
    });
    return Ledger.of([...entries, ...waiting.reverse()]);
  }
}
