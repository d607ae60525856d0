import type { JSX } from 'preact';
import { words } from '../../i18n/words.ts';
import type { Activity } from '../../play/intents.ts';
import { useMessages } from '../context.ts';
import { Button } from '../parts/button.tsx';
import { Dialog } from './dialog.tsx';

const PICTURES = import.meta.glob<string>('../../../assets/art/help-*.svg', {
  eager: true,
  import: 'default',
});

/** Each step is told beside the picture of the same name. */
function Steps({
  title,
  steps,
}: {
  readonly title: string;
  readonly steps: Record<string, string>;
}): JSX.Element {
  return (
    <section class="steps">
      <h3>{title}</h3>
      <ol>
        {Object.entries(steps).map(([name, text]) => (
          <li key={name}>
            <img src={PICTURES[`../../../assets/art/help-${name}.svg`]} alt="" />
            {text}
          </li>
        ))}
      </ol>
    </section>
  );
}

export function HowToPlayDialog({ activity }: { readonly activity: Activity | undefined }): JSX.Element {
  const messages = useMessages();
  const { menu, howToPlay, typing } = words.value;
  const modes = [
    <Steps key="classic" title={howToPlay.titles.classic} steps={howToPlay.classic} />,
    <Steps key="led" title={howToPlay.titles.led} steps={howToPlay.led} />,
  ];
  return (
    <Dialog title={menu.howToPlay}>
      {activity === 'led' ? modes.toReversed() : modes}
      <Button icon="type" label={typing.title} onPress={() => messages.show({ name: 'commands' })} />
    </Dialog>
  );
}
