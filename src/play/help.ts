import { isLedRules } from '../engine/led/led-board.ts';
import type { Rules } from '../engine/sea/rules.ts';

/** In the order of their pictures in `help.svg`. */
export const TOPICS = [
  'apart',
  'touching',
  'fire',
  'sonar',
  'again',
  'sink',
  'wreck',
  'par',
  'score',
  'pencil',
  'press',
  'lights',
  'repeat',
  'status',
] as const;
export type Topic = (typeof TOPICS)[number];

/** All that help needs to know of a game. */
export interface Guide {
  readonly title: string;
  readonly rules: Rules;
  readonly isHunt: boolean;
  readonly hasPar?: boolean;
  readonly usesSlot?: boolean;
  /** What its mode has to add, in words. */
  readonly notes?: readonly string[];
}

/** What there is to explain of a game, in the order in which a player meets it. */
export function topicsOf({ rules, isHunt, hasPar }: Guide): Topic[] {
  const isLed = isLedRules(rules);
  const topics: (Topic | false | undefined)[] = isLed
    ? ['press', 'lights', 'repeat', 'status', hasPar && 'par']
    : [
        rules.shipsMayTouch ? 'touching' : 'apart',
        'fire',
        rules.hasSonar && 'sonar',
        rules.hitShootsAgain && !isHunt && 'again',
        rules.shipsMayTouch ? 'wreck' : 'sink',
        hasPar ? 'par' : 'score',
      ];
  return [...topics.filter((topic) => typeof topic === 'string'), 'pencil'];
}
