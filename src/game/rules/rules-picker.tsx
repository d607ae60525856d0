import type { JSX } from 'preact';
import type { Rules } from '../../engine/board/rules.ts';
import { PRESET_IDS, presetOf } from '../../engine/match/presets.ts';
import { describeRules } from '../../i18n/describe-rules.ts';
import { words } from '../../i18n/words.ts';
import type { Settings } from '../../storage/formats/settings-format.ts';
import { useMessages, usePreferences } from '../../ui/context.ts';
import { OptionList } from '../../ui/controls/option-list.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { HouseRulesDialog } from './house-rules-dialog.tsx';

interface TermProps {
  readonly caption: string;
  readonly name: string;
  readonly about?: string;
  readonly class?: string;
  readonly dialog: JSX.Element;
}

/** Shows one of a game's terms, such as its rules or its level, and opens the dialog that changes it. */
export function TermButton({ caption, name, about, dialog, ...rest }: TermProps): JSX.Element {
  const messages = useMessages();
  return (
    <button
      type="button"
      class={`choice ${rest.class ?? ''}`}
      aria-haspopup="dialog"
      onClick={() => messages.show(dialog)}
    >
      <span class="caption">{caption}</span> {name} <small>{about}</small>
    </button>
  );
}

export type RulesChoice = Pick<Settings, 'rules' | 'houseRules'>;

interface Props {
  readonly rules: Rules;
  readonly onChoose: (choice: RulesChoice) => void;
}

function RulesDialog({ rules, onChoose }: Props): JSX.Element {
  const messages = useMessages();
  const { houseRules } = usePreferences().settings.value;
  const { terms, presets, house } = words.value;
  const preset = presetOf(rules);
  const onUse = (edited: Rules): void => onChoose({ rules: 'house', houseRules: edited });
  // The house rules in play may be a friend's or an older game's, so the editor starts from them.
  const edit = (): void =>
    messages.show(<HouseRulesDialog start={preset ? houseRules : rules} onUse={onUse} />);
  const options = PRESET_IDS.map((id) => ({
    ...presets[id],
    isChosen: id === preset,
    onChoose: () => onChoose({ rules: id, houseRules }),
  }));
  return (
    <Dialog title={terms.rules}>
      <OptionList
        options={[...options, { name: terms.house, about: house.about, isChosen: !preset, onChoose: edit }]}
      />
    </Dialog>
  );
}

export function RulesPicker(props: Props): JSX.Element {
  return (
    <TermButton
      caption={words.value.terms.rules}
      {...describeRules(props.rules)}
      dialog={<RulesDialog {...props} />}
    />
  );
}
