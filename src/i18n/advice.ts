import type { Hint } from '../engine/advice/hint.ts';
import { heeds, type KindAgainst, type Reason } from '../engine/advice/reasons.ts';
import type { Verdict } from '../engine/advice/verdicts.ts';
import type { Rules } from '../engine/sea/rules.ts';
import { nameOfCell } from './cells.ts';
import type { Sentences } from './sentences.ts';
import { formatChance, words } from './words.ts';

function say<Kind extends string>(sentences: Sentences<Kind>, { kind, numbers }: Reason<Kind>): string {
  const [first = 0, second = 0] = numbers;
  return sentences[kind](first, second);
}

export function explainHint(rules: Rules, { cell, reason }: Hint): string {
  const { hint } = words.value;
  return hint.try(nameOfCell(rules, cell), say(hint.reasons, reason));
}

/** What should have been done instead of a shot, and why. */
export function explainBest(rules: Rules, { cell, chances, reason }: Hint): string {
  const { hint, review } = words.value;
  return review.best(nameOfCell(rules, cell), formatChance(chances[cell] ?? 0), say(hint.reasons, reason));
}

/** What a mistake overlooked, without naming the better cell. */
export function explainMistake({ size }: Rules, { cell, grade, chance, reason, hint }: Verdict): string {
  const { review } = words.value;
  if (grade === 'wasted') return say(review.against, reason as Reason<KindAgainst>);
  const overlooked = heeds(size, reason, cell) ? review.nearly : say(review.missed, hint.reason);
  return `${review.only(formatChance(chance))} ${overlooked}`;
}
