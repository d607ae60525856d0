import type { JSX } from 'preact';
import { words } from '../../i18n/words.ts';
import { type Guide, TOPICS, topicsOf } from '../../play/help.ts';
import { useMessages } from '../context.ts';
import { Button } from '../parts/button.tsx';
import { Dialog } from './dialog.tsx';

const PICTURES = new URL('../../../assets/art/help.svg', import.meta.url).href;

/** The rules of each game. A later one leaves out the topics that an earlier one has told. */
export function HowToPlayDialog({ guides }: { readonly guides: readonly Guide[] }): JSX.Element {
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
