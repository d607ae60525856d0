import { dequal } from 'dequal/lite';
import type { Hint } from '../engine/advice/hint.ts';
import { heeds, type KindAgainst, type Reason } from '../engine/advice/reasons.ts';
import type { Verdict } from '../engine/advice/verdicts.ts';
import { isOneShell } from '../engine/sea/attacks.ts';
import type { Rules } from '../engine/sea/rules.ts';
import type { WeaponUse } from '../engine/sea/weapons.ts';
import { nameOfCell, nameOfUse } from './cells.ts';
import type { Sentences } from './sentences.ts';
import { formatChance, formatNumber, words } from './words.ts';

function say<Kind extends string>(sentences: Sentences<Kind>, { kind, numbers }: Reason<Kind>): string {
  const [first = 0, second = 0] = numbers;
  return sentences[kind](first, second);
}

function speakFor(use: WeaponUse, { weapons }: Hint): string {
  const hits = weapons.find((each) => dequal(each.use, use))?.hits ?? 0;
  const figure = use.type === 'torpedo' ? formatChance(hits) : formatNumber(Math.round(hits * 10) / 10);
  return words.value.weapons.why[use.type](figure);
}

export function explainHint(rules: Rules, hint: Hint): string {
  const { hint: text, weapons } = words.value;
  const { attack, cell, reason } = hint;
  if (attack.type !== 'fire') return text.try(nameOfUse(rules, attack), speakFor(attack, hint));
  return isOneShell(attack) ? text.try(nameOfCell(rules, cell), say(text.reasons, reason)) : weapons.trySalvo;
}

/** What should have been done instead of a turn, and why. */
export function explainBest(rules: Rules, hint: Hint): string {
  const { hint: text, review, weapons } = words.value;
  const { attack, cell, chances, reason } = hint;
  if (attack.type !== 'fire') return weapons.review.best(nameOfUse(rules, attack), speakFor(attack, hint));
  if (!isOneShell(attack)) return weapons.review.bestSalvo;
  return review.best(nameOfCell(rules, cell), formatChance(chances[cell] ?? 0), say(text.reasons, reason));
}

/** What a mistake overlooked, without naming the better cell. */
export function explainMistake(rules: Rules, { attack, cell, grade, chance, reason, hint }: Verdict): string {
  const { review, weapons } = words.value;
  if (attack.type !== 'fire')
    return weapons.review[grade === 'wasted' ? grade : 'weak'](nameOfUse(rules, attack));
  if (grade === 'wasted') return say(review.against, reason as Reason<KindAgainst>);
  const overlooked = heeds(rules.size, reason, cell) ? review.nearly : say(review.missed, hint.reason);
  return `${review.only(formatChance(chance))} ${overlooked}`;
}
