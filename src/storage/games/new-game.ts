import { type Rules, withShortFirstSalvo } from '../../engine/board/rules.ts';
import { type Fleet, isLegalFleet, shipAt } from '../../engine/board/ships.ts';
import { apply, startHunt, startMatch } from '../../engine/match/match.ts';
import { tossFor } from '../../engine/match/seeds.ts';
import { expectOk } from '../../engine/result.ts';
import { type Game, PERSON, type Player } from './game.ts';

export type Identity = Pick<Game, 'id' | 'seed' | 'isSeeded'>;

export function identityFor(freshId: () => string, seed?: string): Identity {
  return { id: freshId(), seed: seed ?? freshId(), isSeeded: seed !== undefined };
}

/** A two-sided game in which neither fleet is placed yet. The seed decides who fires first. */
export function newBattle(mode: string, identity: Identity, rules: Rules, opponent: Player): Game {
  const { id, seed, isSeeded } = identity;
  const match = startMatch({ rules: withShortFirstSalvo(rules), first: tossFor(seed), isHunt: false });
  return { id, mode, seed, isSeeded, players: [PERSON, opponent], match, notes: {} };
}

export function withHiddenFleet(game: Game, fleet: Fleet): Game {
  return { ...game, match: expectOk(apply(game.match, 1, { type: 'place', fleet })) };
}

export function newHunt(
  facts: Pick<Game, 'id' | 'mode' | 'par' | 'date' | 'names'>,
  rules: Rules,
  fleet: Fleet,
): Game {
  return {
    ...facts,
    seed: facts.id,
    isSeeded: false,
    players: [PERSON],
    match: startHunt(rules, fleet),
    notes: {},
  };
}

/** Copies the ships placed in `old` to a new game, if the new rules allow them. */
export function withDraftOf(old: Game, game: Game): Game {
  const [before, after] = [old.match.rules, game.match.rules];
  const ships = old.notes.draft?.map((berth) => berth && shipAt(after.size, berth));
  return ships && before.size === after.size && isLegalFleet(after, ships)
    ? { ...game, notes: old.notes }
    : game;
}

/** The rules for a follow-up game. A link to a mission carries its turn limit, which must not carry over. */
export function withoutTurnLimit({ turnLimit: _, ...rules }: Rules): Rules {
  return rules;
}
