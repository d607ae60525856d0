import { signal } from '@preact/signals';
import { language } from '../../i18n/language.ts';
import { Code } from '../../protocol/requests.ts';
import type { Screen } from '../../shell/routing/navigation.ts';
import { Button } from '../../ui/controls/button.tsx';
import { NameField } from '../../ui/controls/name-field.tsx';
import type { OnlineContext } from '../online/client-interface.ts';
import { CodeField } from '../online/lobby/code-field.tsx';
import { newGameButton, OnlinePanel, problemOf } from '../online/online-panel.tsx';
import { ProfileField } from '../online/player/profile-field.tsx';
import { freshSecret } from '../online/secrets.ts';
import { explainRoomRefusal, roomWords } from './lazy-words/index.ts';
import { roomMenuWords } from './words/index.ts';
import './create-screen.css';

export function createScreen(context: OnlineContext): Screen {
  const { app, server, player, site } = context;
  const isAsking = signal(false);
  let [typed, isOpen] = ['', true];
  const isWanted = (): boolean => isOpen;

  const create = async (): Promise<void> => {
    if (isAsking.peek()) return;
    isAsking.value = true;
    const name = typed || roomWords.value.creating.defaultName;
    const terms = { secret: freshSecret(), name, language: language.peek(), path: site.pathname };
    const reply = await player.request(
      (key) => server.request({ type: 'create-room', key, ...terms }, Code, isWanted),
      isWanted,
    );
    isAsking.value = false;
    if (!reply || !isOpen) return;
    if (!reply.ok) return app.messages.warn(explainRoomRefusal(reply.refusal));
    void context.games.poll();
    app.open({ room: reply.value });
  };

  return {
    address: () => ({ mode: 'room' }),
    render() {
      const [text, menuText] = [roomWords.value.creating, roomMenuWords.value];
      const problem = problemOf(context, null, newGameButton(context));
      return (
        <OnlinePanel context={context} name="new-room" title={menuText.name} problem={problem}>
          <p>{text.about}</p>
          <NameField
            label={text.name}
            name={typed}
            placeholder={text.defaultName}
            onChange={(name) => {
              typed = name;
            }}
            onEnter={create}
          />
          <ProfileField onEnter={create} />
          <Button look="main" label={menuText.create} isIdle={isAsking.value} onPress={create} />
          <CodeField context={context} />
        </OnlinePanel>
      );
    },
    close() {
      isOpen = false;
    },
  };
}
