import type { JSX } from 'preact';
import type { Rules } from '../../engine/board/rules.ts';
import { presetOf, RULES_IDS, type RulesId } from '../../engine/match/presets.ts';
import { describeRules } from '../../i18n/describe-rules.ts';
import { words } from '../../i18n/words.ts';
import type { Settings } from '../../storage/formats/settings-format.ts';
import { useMessages, usePreferences } from '../../ui/context.ts';
import { Button } from '../../ui/controls/button.tsx';
import { OptionList } from '../../ui/controls/option-list.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { HouseRulesDialog } from './house-rules-dialog.tsx';
import {
  aboutRules,
  durationOf,
  featuredRules,
  nameOfRules,
  type Opponent,
  RulesCards,
} from './rules-cards.tsx';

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
  readonly opponent: Opponent;
  readonly onChoose: (choice: RulesChoice) => void;
}

/** Returns the function that chooses a preset, or opens the editor of house rules. */
export function useChooseRules({ rules, onChoose }: Omit<Props, 'opponent'>): (id: RulesId) => void {
  const messages = useMessages();
  const { houseRules } = usePreferences().settings.value;
  const onUse = (edited: Rules): void => onChoose({ rules: 'house', houseRules: edited });
  return (id) => {
    if (id !== 'house') onChoose({ rules: id, houseRules });
    // The house rules in play may be a friend's or an older game's, so the editor starts from them.
    else messages.show(<HouseRulesDialog start={presetOf(rules) ? houseRules : rules} onUse={onUse} />);
  };
}

function OtherRulesDialog(props: Props): JSX.Element {
  const { rules, opponent } = props;
  const choose = useChooseRules(props);
  const shown = featuredRules(opponent, presetOf(rules) ?? 'house');
  const options = RULES_IDS.filter((id) => !shown.includes(id)).map((id) => ({
    name: [nameOfRules(id), durationOf(id, opponent)].filter(Boolean).join(' · '),
    about: aboutRules(id),
    onChoose: () => choose(id),
  }));
  return (
    <Dialog title={words.value.terms.moreRules}>
      <OptionList options={options} />
    </Dialog>
  );
}

export function MoreRulesButton(props: Props): JSX.Element {
  const messages = useMessages();
  const { actions, terms } = words.value;
  return (
    <Button
      label={actions.more}
      name={`${actions.more}: ${terms.rules}`}
      onPress={() => messages.show(<OtherRulesDialog {...props} />)}
    />
  );
}

export function RulesDialog({
  title = words.value.terms.rules,
  ...props
}: Props & { readonly title?: string }): JSX.Element {
  const { rules, opponent } = props;
  return (
    <Dialog title={title}>
      <RulesCards
        opponent={opponent}
        chosen={presetOf(rules) ?? 'house'}
        onChoose={useChooseRules(props)}
        isDescribed
      />
      <MoreRulesButton {...props} />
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
