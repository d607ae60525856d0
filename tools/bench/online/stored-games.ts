import { type Dialect, Kysely, sql } from 'kysely';
import { newOnlineGame } from '../../../server/games/online-game.ts';
import { codeFor } from '../../../server/secrets.ts';
import { rowSelector } from '../../../server/store/batching.ts';
import { writeOf } from '../../../server/store/row-mapping.ts';
import { applyAll, type Move, SIDES } from '../../../src/engine/match/match.ts';
import { expectOk } from '../../../src/engine/result.ts';
import { FLEET, RULES, WATER } from './load-game.ts';

const GAMES_A_STATEMENT = 10_000;
const TEMPLATE = '-';
const selectCodes = rowSelector<{ code: string }>({ code: 'text' });

function templateRows(): Record<string, readonly object[]> {
  const seats = SIDES.map((side) => ({ player: null, secretHash: String(side), name: '' }));
  const terms = { seats, rules: RULES, first: 0, isTimed: false, language: null, sitePath: null } as const;
  const game = { ...newOnlineGame(TEMPLATE, terms, Date.now()), isJoined: true };
  const moves: Move[] = [
    ...SIDES.map((side): Move => ({ side, action: { type: 'place', fleet: FLEET } })),
    ...WATER.slice(0, 20).flatMap((cell) =>
      SIDES.map((side): Move => ({ side, action: { type: 'fire', cells: [cell] } })),
    ),
  ];
  const rows = writeOf(undefined, { ...game, match: expectOk(applyAll(game.match, moves)) }, Date.now());
  return {
    miniflota_games: [rows.game],
    miniflota_seats: rows.seats,
    miniflota_rounds: rows.rounds,
    miniflota_moves: rows.moves,
  };
}

/** Adds games of 40 shots each to a store that has its tables. The rows of one game are copied inside the database. */
export async function storeGames(dialect: Dialect, count: number): Promise<void> {
  const unique = new Set<string>();
  for (let attempt = 0; unique.size < count; attempt++) unique.add(codeFor('stored', attempt));
  const codes = [...unique].sort().map((code) => ({ code }));
  const database = new Kysely<Record<string, Record<string, unknown>>>({ dialect });
  for (const [table, rows] of Object.entries(templateRows())) {
    await database
      .insertInto(table)
      .values(rows as Record<string, unknown>[])
      .execute();
    const columns = sql.raw(
      Object.keys(rows[0] ?? {})
        .filter((column) => column !== 'code')
        .join(),
    );
    for (let from = 0; from < count; from += GAMES_A_STATEMENT)
      await sql`
        insert into ${sql.table(table)} (code, ${columns})
        select codes.code, ${columns} from (${selectCodes(codes.slice(from, from + GAMES_A_STATEMENT))}) as codes
        cross join ${sql.table(table)} as template where template.code = ${TEMPLATE}`.execute(database);
    await database.deleteFrom(table).where('code', '=', TEMPLATE).execute();
  }
  await database.destroy();
}
