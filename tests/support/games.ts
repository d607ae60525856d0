import fc from 'fast-check';
import { shellsFor } from '../../src/engine/board/attacks.ts';
import { drawFleet } from '../../src/engine/board/layouts.ts';
import { berthOf } from '../../src/engine/board/ships.ts';
import { apply, chartOf } from '../../src/engine/match/match.ts';
import { PRESETS, RULES_IDS, rulesNamed } from '../../src/engine/match/presets.ts';
import { fleetFor } from '../../src/engine/match/seeds.ts';
import { randomFor } from '../../src/engine/random.ts';
import { expectOk } from '../../src/engine/result.ts';
import { newClassicGame } from '../../src/modes/classic/new-game.ts';
import { newDaily } from '../../src/modes/daily/puzzle.ts';
import { newLedGame } from '../../src/modes/led/new-game.ts';
import { PERSON } from '../../src/storage/games/game.ts';
import { newBattle, newHunt } from '../../src/storage/games/new-game.ts';
import { anyAttack, HOUSE } from './boards.ts';

export const rulesOf = (id) => rulesNamed(id, { houseRules: HOUSE });
export const identity = (id, seed = id) => ({ id, seed, isSeeded: false });
export const moved = (game, side, action) => ({ ...game, match: expectOk(apply(game.match, side, action)) });
export const placed = (game, side, fleet) => moved(game, side, { type: 'place', fleet });
export const hinted = (game) => moved(game, game.match.toMove, { type: 'hint' });

/** The game after these shots, each by whoever is to move. */
export const fired = (game, ...cells) =>
  cells.reduce((last, cell) => moved(last, last.match.toMove, { type: 'fire', cells: [cell] }), game);

export const shotsOf = ({ match }) =>
  match.events.flatMap(({ report }) => report?.answers.map(({ cell }) => cell) ?? []);

/** A battle after this many more random attacks, or at its end if that comes first. */
export function playedOn(start, moves = Number.POSITIVE_INFINITY, purpose = 'shots') {
  const random = randomFor(start.id, purpose);
  let game = start;
  for (let move = 0; move < moves && game.match.winner === null; move++) {
    const { toMove, boards } = game.match;
    const chart = chartOf(game.match, toMove);
    game = moved(game, toMove, anyAttack(chart, shellsFor(chart, boards[toMove]?.chart), random));
  }
  return game;
}

export function duel(id, moves, preset = 'mini') {
  const fleet = drawFleet(rulesOf(preset), randomFor(id, 'own'));
  const game = placed(newClassicGame(identity(id), rulesOf(preset), 'admiral'), 0, fleet);
  return playedOn(
    { ...game, players: [PERSON, { ...game.players[1], memory: Array(16).fill(fleet) }] },
    moves,
  );
}

/** A Mini duel on the seed `harbour`, where the player starts, before its first shot. */
export const harbour = (id, fleet) =>
  placed(newClassicGame(identity(id, 'harbour'), PRESETS.mini, 'captain'), 0, fleet);

export function pair(id, moves, preset = 'mini') {
  const rules = rulesOf(preset);
  const first = placed(newBattle('pair', identity(id), rules, PERSON), 0, fleetFor(`${id} 1`, rules));
  return playedOn(placed(first, 1, fleetFor(`${id} 2`, rules)), moves);
}

export const daily = (date, moves) => playedOn(newDaily(date, 9), moves);

export function challenge(id, moves, preset = 'mini') {
  const rules = rulesOf(preset);
  return playedOn(hinted(newHunt({ id, mode: 'challenge', par: 30 }, rules, fleetFor(id, rules))), moves);
}

/** An LED game after this many random button presses. A shot may be repeated. */
export function led(id, presses) {
  const random = randomFor(id, 'presses');
  let game = newLedGame(identity(id), 19);
  for (let count = 1; count < presses && game.match.winner === null; count += 2)
    game = fired(game, random.below(5) * 5 + random.below(5));
  return presses % 2 && game.match.winner === null ? { ...game, notes: { row: random.below(5) + 1 } } : game;
}

/** A game whose fleet is being placed. Each set bit of `ships` puts one ship on the board. */
export function placing(id, ships, preset = 'mini', mode = 'duel') {
  const rules = rulesOf(preset);
  const fleet = drawFleet(rules, randomFor(id, 'own'));
  const draft = fleet.map((ship, slot) => ((ships >> slot) & 1 ? berthOf(rules.size, ship) : null));
  const game =
    mode === 'duel'
      ? newClassicGame(identity(id), rules, 'admiral')
      : newBattle(mode, identity(id), rules, PERSON);
  return { ...game, notes: { draft, vertical: ships % 2 === 0 } };
}

export const anyGame = fc
  .tuple(
    fc.constantFrom(duel, pair, challenge, led, placing),
    fc.uuid(),
    fc.nat(150),
    fc.constantFrom(...RULES_IDS),
  )
  .map(([make, ...args]) => make(...args));
