import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { cellAt } from '../../src/engine/board/cells.ts';
import { isLegalFleet } from '../../src/engine/board/ships.ts';
import { PRESET_IDS, PRESETS } from '../../src/engine/match/presets.ts';
import { randomFor } from '../../src/engine/random.ts';
import { seriesFor } from '../../tools/arena/games.ts';
import { parseOptions } from '../../tools/arena/options.ts';
import { PLACER_NAMES, PLACERS } from '../../tools/arena/placers.ts';
import { reportOn } from '../../tools/arena/report.ts';
import { Statistics } from '../../tools/arena/statistics.ts';

function run(line) {
  const args = ['--import', 'tsx', 'tools/arena/main.ts', ...line.split(' ')];
  return spawnSync(process.execPath, args, { encoding: 'utf8' });
}

function figure(label, line) {
  const options = parseOptions(line.split(' '));
  return Number(reportOn(options, seriesFor(options).games).match(`${label} +([\\d.]+)`)[1]);
}

describe('the arena command', () => {
  test('reports mean, error, worst game and time, and draws no bar into a pipe', () => {
    const { status, stdout, stderr } = run('--rules sonar --level admiral --games 5 --seed 1');
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(stdout).toMatch(/mean shots +[\d.]+ ± [\d.]+.*worst game +\d+.*time a move +[\d.]+ ms/s);
  });

  test('compares a full first salvo with the short one, fleet by fleet', () => {
    const { stdout } = run('--salvos --games 2');
    expect(stdout).toMatch(/^8×8, 4 3 2 2 +[\d.]+% ± [\d.]+% with 4, [\d.]+% ± [\d.]+% with 2$/m);
  });

  test('traces one JSON line a game, with cells counted from 1', () => {
    const games = run('--games 3 --trace')
      .stdout.trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(games).toHaveLength(3);
    for (const { fleet, shots } of games) {
      const ships = fleet.map((ship) => ship.map(([row, col]) => cellAt(7, { row, col })));
      expect(isLegalFleet(PRESETS.mini, ships)).toBe(true);
      expect(shots).toEqual(expect.arrayContaining(fleet.flat()));
    }
  });

  test('traces actions in place of shots, with weapons or salvos', () => {
    const kindsUnder = (rules) => {
      const lines = run(`--rules ${rules} --level cadet --games 3 --trace`).stdout.trim().split('\n');
      return [...new Set(lines.flatMap((line) => JSON.parse(line).actions.map(([kind]) => kind)))].sort();
    };
    expect([kindsUnder('arsenal'), kindsUnder('salvo')]).toEqual([
      ['barrage', 'radar', 'shell', 'torpedo'],
      ['salvo'],
    ]);
  });

  test('refuses a bad option in a sentence', () => {
    const { status, stdout, stderr } = run('--rules huge');
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toContain(
      '--rules must be one of mini, sonar, standard, sea, arsenal, salvo, not "huge".',
    );
  });
});

describe('the arena', () => {
  test.each([
    ['--games 0', '--games must be a whole number'],
    ['--games 1.5', '--games must be a whole number'],
    ['--level general', '--level must be one of'],
    ['--rules sea --games all', 'needs a 7×7 board'],
    ['--games all --placer edge', 'takes no --placer'],
    ['--learn 3', 'needs --level admiral'],
    ['--level admiral --learn 17', 'from 0 to 16'],
    ['--trace --versus cadet', 'takes no --versus'],
    ['--colour', '--colour'],
  ])('refuses %s', (line, message) => {
    expect(() => parseOptions(line.split(' '))).toThrow(message);
  });

  test('plays every layout once for --games all', () => {
    const { count, games } = seriesFor(parseOptions(['--games', 'all']));
    expect(count).toBe(53_312);
    expect(new Set([...games].map(({ fleet }) => String(fleet))).size).toBe(count);
  });

  test.each(PRESET_IDS)('has placers that keep to the %s rules', (id) => {
    for (const name of PLACER_NAMES) {
      for (const seed of 'abcde') {
        expect(isLegalFleet(PRESETS[id], PLACERS[name](PRESETS[id], randomFor(seed, name)))).toBe(true);
      }
    }
  });

  test('computes the standard error', () => {
    const statistics = new Statistics();
    for (const value of [2, 4, 6, 8]) statistics.add(value);
    expect(statistics).toMatchObject({ mean: 5, min: 2, max: 8 });
    expect(statistics.error).toBeCloseTo(Math.sqrt(20 / 3 / 4));
  });

  test('feeds earlier fleets to the Admiral with --learn', () => {
    const line = '--level admiral --placer edge --games 20';
    expect(figure('mean shots', `${line} --learn 10`)).toBeLessThan(figure('mean shots', line) - 5);
  });

  test.each([
    ['mini', 'random', 1000],
    ['sonar', 'finisher', 100],
    ['standard', 'finisher', 50],
    ['sea', 'finisher', 100],
  ])('shows the Cadet losing three %s games in four to the %s tapper', (rules, opponent, games) => {
    const line = `--rules ${rules} --level cadet --versus ${opponent} --games ${games}`;
    expect(figure('loses', line)).toBeGreaterThan(75);
  });
});
