import { nameOfPosition } from '../../i18n/cell-names.ts';
import { capitalised } from '../../i18n/format.ts';
import type { InputRefusal, InputRefusalCode, RefusalSentences } from '../../i18n/refusal-types.ts';
import { words } from '../../i18n/words.ts';

export function explainInputRefusal<Code extends InputRefusalCode>(refusal: InputRefusal<Code>): string {
  const sentences: RefusalSentences = words.value.refusals;
  // A row beyond the board has no letter.
  const nameOf = refusal.code === 'off-board' ? words.value.position : nameOfPosition;
  return capitalised(sentences[refusal.code](refusal, nameOf));
}
