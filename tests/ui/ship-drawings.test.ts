import { expect, it } from 'vitest';
import { range } from '../../src/engine/board/cells.ts';
import { blankChart, withAnswer } from '../../src/engine/board/shot-chart.ts';
import { PRESETS } from '../../src/engine/match/presets.ts';
import { drawingOf, svgOf } from '../../src/ui/ships/drawing.ts';
import { fleetModels } from '../../src/ui/ships/fleet-models.ts';
import { fleet } from '../support/boards.ts';

const LENGTHS = [1, 2, 3, 4, 5];
const MAX_SHIPS = 10;

it.each(LENGTHS)('draws no two ships of length %i alike, and arms each', (length) => {
  const models = range(MAX_SHIPS).map((variant) => ({ length, variant }));
  expect(new Set(models.map(svgOf)).size).toBe(MAX_SHIPS);
  for (const model of models) {
    expect(svgOf(model)).not.toMatch(/NaN|undefined/);
    expect(drawingOf(model).guns.length).toBeGreaterThan(0);
  }
});

it('gives each ship of every preset a design of its own, not only a colour', () => {
  for (const { fleet: lengths } of Object.values(PRESETS)) {
    const ships = fleetModels(
      { chart: { ...blankChart(PRESETS.mini), rules: { fleet: lengths } }, ships: [] },
      true,
    );
    expect(new Set(ships.map((ship) => drawingOf(ship).outline)).size).toBe(lengths.length);
  }
});

const ships = fleet('1 1,1 2', '4 4', '7 7');
const [, first, second] = ships;
const chart = withAnswer(blankChart(PRESETS.mini), { cell: second[0], result: 'sunk', ship: second });
const boatsOf = (board, isOpponents) =>
  fleetModels(board, isOpponents)
    .slice(1)
    .map(({ cells, isSunk }) => [cells, isSunk]);

it('keeps the drawings of the player’s ships when one sinks', () => {
  expect(boatsOf({ chart, ships }, false)).toEqual([
    [first, false],
    [second, true],
  ]);
});

it('draws hidden ships in the order of their sinking, also once the rest are revealed', () => {
  expect(boatsOf({ chart, ships: [] }, true)).toEqual([
    [second, true],
    [undefined, false],
  ]);
  expect(boatsOf({ chart, ships }, true)).toEqual([
    [second, true],
    [first, false],
  ]);
});
