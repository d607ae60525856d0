import { nameOfPosition } from '../../i18n/cell-names.ts';
import type { InputRefusal, InputRefusalCode, RefusalSentences } from '../../i18n/refusals.ts';
import { capitalised, words } from '../../i18n/words.ts';

export function explainInputRefusal<Code extends InputRefusalCode>(refusal: InputRefusal<Code>): string {
  const sentences: RefusalSentences = words.value.refusals;
  // A row beyond the board has no letter.
  const nameOf = refusal.code === 'off-board' ? words.value.position : nameOfPosition;
  return capitalised(sentences[refusal.code](refusal, nameOf));
}
