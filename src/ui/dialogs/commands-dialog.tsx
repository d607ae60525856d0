import type { JSX } from 'preact';
import { words } from '../../i18n/words.ts';
import { type Activity, commandsDuring } from '../../play/intents.ts';
import { Dialog } from './dialog.tsx';

export function CommandsDialog({
  activity,
}: {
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
        {commandsDuring(activity).map(({ name, words: [word], key }) => [
          <dt key={word}>
            <kbd translate={false}>{name === 'mark' ? `${word} 3 5` : word}</kbd>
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
