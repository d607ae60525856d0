import type { JSX } from 'preact';
import type { Rules } from '../../engine/sea/rules.ts';
import { words } from '../../i18n/words.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { type Activity, appliesUnder, commandsDuring } from './command-table.ts';

export function CommandsDialog({
  activity,
  rules,
}: {
  /** Of the open game, which is told only the commands that it has a use for. */
  readonly rules: Rules | undefined;
  readonly activity: Extract<Activity, 'placement' | 'battle' | 'led'>;
}): JSX.Element {
  const { typing } = words.value;
  return (
    <Dialog title={typing.title}>
      <dl class="commands">
        <dt>
          <kbd translate={false}>3 5</kbd>
        </dt>
        <dd>{typing.cell[activity]}</dd>
        {commandsDuring(activity)
          .filter(({ name }) => !rules || appliesUnder(rules, name))
          .map(({ name, words: [word], key, example }) => [
            <dt key={word}>
              <kbd translate={false}>{example ?? word}</kbd>
            </dt>,
            <dd key={name}>
              {typing.commands[name]}
              {key && ` (${typing.key(key.length > 1 ? key : key.toUpperCase())})`}
            </dd>,
          ])}
      </dl>
      <p>{typing.arrows}</p>
    </Dialog>
  );
}
