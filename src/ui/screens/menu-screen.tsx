import type { JSX } from 'preact';
import classicPicture from '../../../assets/art/card-classic.svg';
import ledPicture from '../../../assets/art/card-led.svg';
import { words } from '../../i18n/words.ts';
import { useApp } from '../context.ts';
import { Button } from '../parts/button.tsx';
import { Icon } from '../parts/icon.tsx';
import { MuteButton } from '../parts/mute-button.tsx';
import { Notice } from '../parts/notice.tsx';
import { ResumeList } from '../parts/resume-list.tsx';
import { Screen } from '../parts/screen.tsx';

interface CardProps {
  readonly picture: string;
  readonly title: string;
  readonly about: string;
  readonly onPress: () => void;
}

function Card({ picture, title, about, onPress }: CardProps): JSX.Element {
  return (
    <button type="button" class="card" data-first-focus onClick={onPress}>
      <img src={picture} alt="" draggable={false} />
      <span class="words">
        <strong>{title}</strong> <small>{about}</small>
      </span>
      <Icon name="play" />
    </button>
  );
}

export function MenuScreen(): JSX.Element {
  const { launcher, preferences, messages, update } = useApp();
  const { menu, tagline } = words.value;
  return (
    <Screen name="menu" show={{ scene: 'title', subject: null }}>
      <header class="title">
        <h1>
          <span>Mini</span>flota
        </h1>
        <p>{tagline}</p>
      </header>
      <div class="flotilla" data-frame="title" />
      <div class="cards">
        <Card
          picture={classicPicture}
          title={menu.classic}
          about={menu.classicAbout}
          onPress={() => launcher.classicFromMenu()}
        />
        <Card
          picture={ledPicture}
          title={menu.led}
          about={menu.ledAbout}
          onPress={() => launcher.led({ attempts: preferences.settings.value.ledLimit })}
        />
      </div>
      <div class="more">
        <ResumeList />
        <div class="tools">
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
      {update.value && <Button class="update" icon="rotate" label={menu.update} onPress={update.value} />}
      <MuteButton />
      <Notice />
    </Screen>
  );
}
