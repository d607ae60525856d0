import type { JSX } from 'preact';
import { words } from '../../i18n/words.ts';
import { useMessages } from '../../ui/context.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { type HelpPage, TOPICS, topicsOf } from './topics.ts';

const PICTURES = new URL('../../../assets/art/help.svg', import.meta.url).href;

/** The rules of each game. A later one leaves out the topics that an earlier one has told. */
export function HowToPlayDialog({ guides }: { readonly guides: readonly HelpPage[] }): JSX.Element {
  const messages = useMessages();
  const { menu, help, typing } = words.value;
  return (
    <Dialog title={menu.howToPlay}>
      {guides.map((guide, index) => {
        const told = guides.slice(0, index).flatMap(topicsOf);
        return (
          <section key={guide.title} class="steps">
            <h3>{guide.title}</h3>
            <ol>
              {topicsOf(guide)
                .filter((topic) => !told.includes(topic))
                .map((topic) => (
                  <li key={topic}>
                    <img
                      src={PICTURES}
                      alt=""
                      style={{ objectPosition: `${(TOPICS.indexOf(topic) / (TOPICS.length - 1)) * 100}%` }}
                    />
                    {help[topic](guide)}
                  </li>
                ))}
              {guide.notes?.map((note) => (
                <li key={note}>{note}</li>
              ))}
            </ol>
          </section>
        );
      })}
      <Button icon="type" label={typing.title} onPress={() => messages.show({ name: 'commands' })} />
    </Dialog>
  );
}
