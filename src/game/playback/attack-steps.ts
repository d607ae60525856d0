// Splits one attack into the timed steps that playback shows.

import type { Rules } from '../../engine/board/rules.ts';
import { type Answer, resultOf } from '../../engine/board/shot-chart.ts';
import { footprintOf } from '../../engine/board/weapons.ts';
import type { SeenTurn } from '../../engine/match/view.ts';
import type { Cue } from '../cues.ts';
import { type Pace, slowMotionFor } from './pace.ts';

/** A step reveals an answer, emits a cue, and then waits for `ms`. The last step reveals the whole turn. */
interface PlaybackStep {
  readonly answer?: Answer | undefined;
  readonly cue?: Cue | undefined;
  readonly ms: number;
}

/** A torpedo crosses each cell in this share of the time of the cell before. */
const TORPEDO_SPEED_UP = 0.86;

export function stepsOf(
  rules: Rules,
  { board, report }: SeenTurn,
  pace: Pace,
  sinksFleet: boolean,
): PlaybackStep[] {
  const { answers, weapon, count = 0 } = report;
  const finalHit = sinksFleet && answers.findLast(({ result }) => result === 'sunk');
  const hold = finalHit ? pace.finale : pace[resultOf(report)];
  const impact = (answer: Answer): Cue => ({
    type: 'impact',
    board,
    answer,
    isLast: answer === finalHit,
    tempo: answer === finalHit ? slowMotionFor(pace.finale) : 1,
    isOneOfMany: answers.length > 1,
  });

  if (weapon?.type === 'radar')
    return [
      { cue: { type: 'sweep', board, cell: weapon.cell, ms: pace.sweep }, ms: pace.sweep },
      { cue: { type: 'echo', board, cell: weapon.cell, count }, ms: count > 0 ? pace.hit : pace.water },
    ];

  if (weapon?.type === 'torpedo') {
    const strike = answers.find(({ result }) => result !== 'water');
    const lane = footprintOf(rules, weapon);
    const run = strike ? lane.slice(0, lane.indexOf(strike.cell) + 1) : lane;
    const steps = run.map((cell, step): PlaybackStep => {
      const ms = pace.run * TORPEDO_SPEED_UP ** step;
      const answer = answers.find((passed) => passed.cell === run[step - 1]);
      return { answer, cue: { type: 'wake', board, cell, axis: weapon.axis, step, ms }, ms };
    });
    return [...steps, { cue: strike && impact(strike), ms: hold }];
  }

  const cells = answers.map(({ cell }) => cell);
  return [
    {
      cue: { type: 'launch', board, cells, ms: pace.flight, gap: pace.roll, isBarrage: Boolean(weapon) },
      ms: pace.flight,
    },
    ...answers.map((answer) => ({
      answer,
      cue: impact(answer),
      ms: answer === answers.at(-1) ? hold : pace.roll,
    })),
  ];
}
