// Draws a round's fleet, and plays the computers' hunts of it.
import { setImmediate } from 'node:timers/promises';
import { shellsFor } from '../../src/engine/board/attacks.ts';
import type { Rules } from '../../src/engine/board/rules.ts';
import type { Fleet } from '../../src/engine/board/ships.ts';
import { chooseAttack } from '../../src/engine/bots/choose-attack.ts';
import { apply, chartOf, startHunt } from '../../src/engine/match/match.ts';
import { fleetFor } from '../../src/engine/match/seeds.ts';
import { randomFor } from '../../src/engine/random.ts';
import { expectOk } from '../../src/engine/result.ts';
import { ROUND_MS } from '../../src/protocol/room-requests.ts';
import { randomSeed } from '../secrets.ts';
import { type Race, rulesOf, type Turn, turnOf } from './race.ts';
import type { RoundSetup } from './race-steps.ts';

/** The Admiral is left out, because one of its moves can hold up the server for a tenth of a second. */
export const COMPUTERS = [
  { id: -1, level: 'captain', avatar: 'walrus' },
  { id: -2, level: 'cadet', avatar: 'cat' },
  { id: -3, level: 'captain', avatar: 'diver' },
] as const;

/** About what a person takes over a turn. */
function thinkingMs({ hasSonar, hasSalvo, weapons }: Rules): number {
  return hasSalvo ? 5500 : hasSonar || weapons ? 3000 : 1400;
}

/** A computer sees only its own chart, as in any game. */
async function playHunt(rules: Rules, fleet: Fleet, level: 'cadet' | 'captain'): Promise<Turn[]> {
  const seed = randomSeed();
  const random = randomFor(seed, 'pace');
  const pause = (): number => thinkingMs(rules) / 2 + random.below(thinkingMs(rules));
  const turns: Turn[] = [];
  let match = startHunt(rules, fleet);
  for (let ms = pause(); ms < ROUND_MS && match.winner === null; ms += pause()) {
    const chart = chartOf(match, 0);
    const attack = chooseAttack({ kind: 'computer', level, seed }, chart, shellsFor(chart));
    match = expectOk(apply(match, 0, attack));
    turns.push(turnOf(match, attack, ms));
    // Other players are served between two moves.
    await setImmediate();
  }
  return turns;
}

export async function setUpRound(race: Pick<Race, 'rules' | 'computers'>): Promise<RoundSetup> {
  const rules = rulesOf(race);
  const fleet = fleetFor(randomSeed(), rules);
  const computers = COMPUTERS.slice(0, race.computers).map(async ({ id, level }) => ({
    racerId: id,
    turns: await playHunt(rules, fleet, level),
  }));
  return { fleet, computers: await Promise.all(computers) };
}
