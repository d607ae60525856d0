import type { JSX } from 'preact';
import { Screen } from '../../game/canvas/screen-frame.tsx';
import { words } from '../../i18n/words.ts';
import { useMessages } from '../../ui/context.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Icon } from '../../ui/controls/icon.tsx';
import { MuteButton } from '../../ui/controls/mute-button.tsx';
import { Notice } from '../../ui/notice.tsx';
import type { Menu } from './listings.ts';
import { ResumeList } from './resume-list.tsx';

interface Props {
  readonly menu: Menu;
  /** What a press is waiting for. */
  readonly wait: string | undefined;
  /** Set while there is a newer release to take. */
  readonly onUpdate: (() => void) | undefined;
}

export function MenuScreen({ menu: { entrances, listings }, wait, onUpdate }: Props): JSX.Element {
  const messages = useMessages();
  const { menu, tagline } = words.value;
  const cards = entrances.value.filter((entrance) => entrance.place === 'card');
  const tools = entrances.value.filter((entrance) => entrance.place === 'tools');
  const tip = listings.value.length === 0 ? tools.find((tool) => tool.tip)?.tip : undefined;
  return (
    <Screen name="menu" show={{ scene: 'title', subject: null }}>
      <header class="title">
        <h1 translate={false}>Miniflota</h1>
        <p aria-live="polite">{wait ?? tagline}</p>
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
        {onUpdate && <Button class="update" icon="rotate" label={menu.update} onPress={onUpdate} />}
        <ResumeList listings={listings.value} />
        {tip && <Button class="tip" icon="play" label={tip.label} onPress={tip.act} />}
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
          <Button
            look="tool"
            icon="friends"
            label={menu.friends}
            onPress={() => messages.show({ name: 'friends' })}
          />
        </div>
      </div>
      <div class="corner">
        <Button
          look="bare"
          icon="records"
          label={menu.records}
          onPress={() => messages.show({ name: 'records' })}
        />
        <Button
          look="bare"
          icon="help"
          label={menu.howToPlay}
          onPress={() => messages.show({ name: 'how-to-play' })}
        />
        <Button
          look="bare"
          icon="settings"
          label={menu.settings}
          onPress={() => messages.show({ name: 'settings' })}
        />
        <MuteButton />
      </div>
      <Notice />
    </Screen>
  );
}
