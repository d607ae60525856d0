import type { JSX } from 'preact';
import classicPicture from '../../../assets/art/card-classic.svg';
import ledPicture from '../../../assets/art/card-led.svg';
import { today } from '../../app/platform.ts';
import { dailyStreak } from '../../engine/records.ts';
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

/** Lit while today's puzzle is still to be finished, with the streak beside it. */
function DailyButton(): JSX.Element {
  const { games, launcher } = useApp();
  const { kinds, results } = words.value;
  const [records, date] = [games.records(), today()];
  const streak = dailyStreak(records, date);
  return (
    <Button
      look="tool"
      class={records.daily?.game.date === date ? undefined : 'is-fresh'}
      icon="daily"
      label={streak > 0 ? `${kinds.daily} ×${streak}` : kinds.daily}
      name={streak > 0 ? `${kinds.daily} ×${streak}, ${results.streak(streak)}` : undefined}
      onPress={() => void launcher.daily()}
    />
  );
}

export function MenuScreen(): JSX.Element {
  const { launcher, preferences, messages, update } = useApp();
  const { menu, kinds, tagline } = words.value;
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
          title={kinds.duel}
          about={menu.classicAbout}
          onPress={() => launcher.placeFor('duel')}
        />
        <Card
          picture={ledPicture}
          title={kinds.led}
          about={menu.ledAbout}
          onPress={() => launcher.led({ attempts: preferences.settings.value.ledLimit })}
        />
      </div>
      <div class="more">
        <ResumeList />
        <div class="tools">
          <DailyButton />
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
      {update.value && <Button class="update" icon="rotate" label={menu.update} onPress={update.value} />}
      <MuteButton />
      <Notice />
    </Screen>
  );
}
