import type { JSX } from 'preact';
import type { Menu } from '../../app/menu.ts';
import { words } from '../../i18n/words.ts';
import { useMessages } from '../context.ts';
import { Button } from '../parts/button.tsx';
import { Icon } from '../parts/icon.tsx';
import { MuteButton } from '../parts/mute-button.tsx';
import { Notice } from '../parts/notice.tsx';
import { ResumeList } from '../parts/resume-list.tsx';
import { Screen } from '../parts/screen.tsx';

interface Props {
  readonly menu: Menu;
  readonly isThinking: boolean;
  /** Set while there is a newer release to take. */
  readonly onUpdate: (() => void) | undefined;
}

export function MenuScreen({ menu: { entrances, listings }, isThinking, onUpdate }: Props): JSX.Element {
  const messages = useMessages();
  const { menu, tagline, status } = words.value;
  const cards = entrances.value.filter((entrance) => entrance.place === 'card');
  const tools = entrances.value.filter((entrance) => entrance.place === 'tools');
  return (
    <Screen name="menu" show={{ scene: 'title', subject: null }}>
      <header class="title">
        <h1 translate={false}>Miniflota</h1>
        <p aria-live="polite">{isThinking ? status.thinking : tagline}</p>
      </header>
      <div class="flotilla" data-frame="title" />
      <div class="cards">
        {cards.map(({ picture, label, about, act }) => (
          <button key={picture} type="button" class="card" data-first-focus onClick={act}>
            <img src={picture} alt="" draggable={false} />
            <span class="words">
              <strong>{label}</strong> <small>{about}</small>
            </span>
            <Icon name="play" />
          </button>
        ))}
      </div>
      <div class="more">
        <ResumeList listings={listings.value} />
        <div class="tools">
          {tools.map(({ label, name, icon, isFresh, act }) => (
            <Button
              key={icon}
              look="tool"
              class={isFresh ? 'is-fresh' : undefined}
              icon={icon ? { path: icon } : undefined}
              label={label}
              name={name}
              onPress={act}
            />
          ))}
          {(['friends', 'records'] as const).map((name) => (
            <Button
              key={name}
              look="tool"
              icon={name}
              label={menu[name]}
              onPress={() => messages.show({ name })}
            />
          ))}
          <Button
            look="tool"
            icon="help"
            label={menu.howToPlay}
            onPress={() => messages.show({ name: 'how-to-play' })}
          />
          <Button
            look="tool"
            icon="settings"
            label={menu.settings}
            onPress={() => messages.show({ name: 'settings' })}
          />
        </div>
      </div>
      {onUpdate && <Button class="update" icon="rotate" label={menu.update} onPress={onUpdate} />}
      <MuteButton />
      <Notice />
    </Screen>
  );
}
