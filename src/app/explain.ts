import { nameOfPosition } from '../i18n/cells.ts';
import type { InputRefusal, InputRefusalCode, RefusalSentences } from '../i18n/refusals.ts';
import { capitalised, words } from '../i18n/words.ts';
import type { BadParameter } from '../shell/routing/address.ts';
import type { Fault } from '../storage/formats/faults.ts';
import type { Preferences } from '../storage/preferences.ts';
import type { Messages } from '../ui/messages.ts';

const MAX_QUOTED = 70;

export function explainFault(fault: Fault): string {
  const { faults } = words.value;
  if (fault.code === 'newer') return faults.newer(fault.version);
  return fault.code === 'bad-field' ? faults['bad-field'](fault.field) : faults[fault.code];
}

export function explainAddress({ name, value, allowed }: BadParameter): string {
  const { bad, seedRule } = words.value.address;
  const quoted = value.length > MAX_QUOTED ? `${value.slice(0, MAX_QUOTED)}…` : value;
  return bad(`${name}=${quoted}`, typeof allowed === 'number' ? seedRule(allowed) : allowed.join(', '));
}

function explainRefusal<Code extends InputRefusalCode>(refusal: InputRefusal<Code>): string {
  const sentences: RefusalSentences = words.value.refusals;
  // A row beyond the board has no letter.
  const nameOf = refusal.code === 'off-board' ? words.value.position : nameOfPosition;
  return capitalised(sentences[refusal.code](refusal, nameOf));
}

export function reportRefusal(refusal: InputRefusal, messages: Messages, preferences: Preferences): void {
  const text = explainRefusal(refusal);
  const act = (): void => preferences.change({ rowLetters: true });
  if (refusal.code === 'letters-are-off')
    messages.suggest(text, { label: words.value.settings.useLetters, act });
  else messages.warn(text);
}
