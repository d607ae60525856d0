import { dequal } from 'dequal/lite';
import type { Hint } from '../../engine/advice/hint.ts';
import type { Reason } from '../../engine/advice/reasons.ts';
import { isOneShell } from '../../engine/board/attacks.ts';
import type { Rules } from '../../engine/board/rules.ts';
import type { WeaponUse } from '../../engine/board/weapons.ts';
import { nameOfCell, nameOfUse } from '../../i18n/cell-names.ts';
import { formatChance, formatNumber } from '../../i18n/format.ts';
import type { Sentences } from '../../i18n/sentence-types.ts';
import { words } from '../../i18n/words.ts';

export function reasonText<Kind extends string>(
  sentences: Sentences<Kind>,
  { kind, numbers }: Reason<Kind>,
): string {
  const [first = 0, second = 0] = numbers;
  return sentences[kind](first, second);
}

export function formatHits(hits: number): string {
  return formatNumber(Math.round(hits * 10) / 10);
}

export function explainWeaponUse(use: WeaponUse, { weapons }: Hint): string {
  const hits = weapons.find((each) => dequal(each.use, use))?.hits ?? 0;
  const figure = use.type === 'torpedo' ? formatChance(hits) : formatHits(hits);
  return words.value.weapons.why[use.type](figure);
}

export function explainHint(rules: Rules, hint: Hint): string {
  const { hint: text, weapons } = words.value;
  const { attack, cell, reason } = hint;
  if (attack.type !== 'fire') return text.try(nameOfUse(rules, attack), explainWeaponUse(attack, hint));
  return isOneShell(attack)
    ? text.try(nameOfCell(rules, cell), reasonText(text.reasons, reason))
    : weapons.trySalvo;
}
