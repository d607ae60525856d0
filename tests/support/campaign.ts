import { shellsFor } from '../../src/engine/board/attacks.ts';
import { range } from '../../src/engine/board/cells.ts';
import { cellsMarked } from '../../src/engine/board/shot-chart.ts';
import { chartOf } from '../../src/engine/match/match.ts';
import { fleetFor } from '../../src/engine/match/seeds.ts';
import { newMission } from '../../src/modes/campaign/missions/new-mission.ts';
import { identity, moved, placed } from './games.ts';

/** A try at a mission, with the player's fleet placed if it has one. */
export function mission(number, id = 'try') {
  const game = newMission(number, identity(id));
  return game.match.isHunt ? game : placed(game, 0, fleetFor('own', game.match.rules));
}

/** Plays one turn for the side to move, which knows where the ships are and hits or misses on purpose. */
export function knowing(game, hits) {
  const { toMove, boards } = game.match;
  const chart = chartOf(game.match, toMove);
  const isWanted = (cell) => Number(boards[1 - toMove].fleet.flat().includes(cell) === hits);
  const cells = cellsMarked(chart, 'unknown').sort((one, other) => isWanted(other) - isWanted(one));
  return moved(game, toMove, {
    type: 'fire',
    cells: cells.slice(0, shellsFor(chart, boards[toMove]?.chart)),
  });
}

/** Played to the end by a player who first misses for so many turns. */
export function finished(start, misses = 0) {
  let game = start;
  while (game.match.winner === null) {
    const isPlayers = game.match.toMove === 0;
    game = knowing(game, isPlayers === chartOf(game.match, 0).reports.length >= misses);
  }
  return game;
}

export const lost = (start) => finished(start, Number.POSITIVE_INFINITY);
export const firstMissions = (count) => range(count).map((index) => finished(mission(index + 1, 'won')));
