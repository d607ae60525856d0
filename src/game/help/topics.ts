import { isLedRules } from '../../engine/led/led-board.ts';
import { type Rules, WEAPONS } from '../../engine/sea/rules.ts';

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
  'land',
  'radar',
  'torpedo',
  'barrage',
  'salvo',
  'limit',
] as const;
export type Topic = (typeof TOPICS)[number];

/** All that help needs to know of a game. */
export interface HelpPage {
  readonly title: string;
  readonly rules: Rules;
  readonly isHunt: boolean;
  readonly hasPar?: boolean;
  readonly hasStarTurns?: boolean;
  readonly usesSlot?: boolean;
  /** What its mode has to add, in words. */
  readonly notes?: readonly string[];
}

/** What there is to explain of a game, in the order in which a player meets it. */
export function topicsOf({ rules, isHunt, hasPar, hasStarTurns }: HelpPage): Topic[] {
  const isLed = isLedRules(rules);
  const topics: (Topic | false | undefined)[] = isLed
    ? ['press', 'lights', 'repeat', 'status', hasPar && 'par']
    : [
        rules.shipsMayTouch ? 'touching' : 'apart',
        rules.land && 'land',
        'fire',
        rules.hasSalvo && 'salvo',
        rules.hasSonar && 'sonar',
        ...WEAPONS.filter((weapon) => rules.weapons?.[weapon]),
        rules.hitShootsAgain && !isHunt && 'again',
        rules.shipsMayTouch ? 'wreck' : 'sink',
        isHunt && rules.turnLimit !== undefined && 'limit',
        hasPar ? 'par' : !hasStarTurns && 'score',
      ];
  return [...topics.filter((topic) => typeof topic === 'string'), 'pencil'];
}
