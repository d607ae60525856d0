import type { JSX } from 'preact';
import type { OpenGame } from '../../app/open-game.ts';
import { words } from '../../i18n/words.ts';
import { PanelScreen } from '../../shell/panel-screen.tsx';
import { Button } from '../../ui/controls/button.tsx';
import { TableScreen } from './game/online-game-screen.tsx';
import { ArrivalSheet } from './join/join-screen.tsx';
import { LobbySheet } from './lobby/lobby-screen.tsx';
import type { Place } from './online.tsx';
import { explainRefusal, onlineWords } from './words/index.ts';

interface Props {
  readonly place: Place;
  readonly game: OpenGame | null;

  readonly cannotStore: boolean;
  readonly onMenu: () => void;
  readonly onUpdate: () => void;
}

interface Obstacle {
  readonly text: string;
  readonly label: string;
  readonly act: () => void;
}

/** What stands between the player and this place, and the way on. */
function obstacleAt({ place, onUpdate }: Props): Obstacle | undefined {
  const { arrival, calledOff, forget, friend } = onlineWords.value;
  const refusal = place.kind === 'arrival' ? place.refusal.value : null;
  const barrier = place.kind === 'table' ? place.table.barrier.value : null;
  const code = place.link.mismatch.value ?? refusal?.code ?? barrier;
  const text = code ? explainRefusal(refusal ?? { code }) : '';
  if (code === 'client-too-old') return { text, label: words.value.menu.update, act: onUpdate };
  if (code === 'server-too-old' || code === 'too-many')
    return { text, label: words.value.outages.retry, act: onUpdate };
  if (place.kind === 'lobby') return undefined;
  const another = (text: string): Obstacle => ({
    text,
    label: arrival.another,
    act: () => place.startAnother(),
  });
  if (place.kind === 'arrival') return code ? another(text) : undefined;
  const { calledOffBy, rival } = place.view;
  if (calledOffBy) return another(calledOff[calledOffBy](rival || friend));
  return code ? { text, label: forget, act: () => place.forget() } : undefined;
}

export function OnlineScreen(props: Props): JSX.Element {
  const { place, game, cannotStore, onMenu } = props;
  const obstacle = obstacleAt(props);
  if (!obstacle && place.kind === 'table' && game)
    return <TableScreen key={place} session={place} game={game} cannotStore={cannotStore} />;
  return (
    <PanelScreen
      name={obstacle ? 'obstacle' : place.kind}
      title={place.kind === 'lobby' ? onlineWords.value.title : 'Miniflota'}
      onMenu={onMenu}
    >
      {obstacle ? (
        <>
          <p role="alert">{obstacle.text}</p>
          <Button look="main" label={obstacle.label} onPress={obstacle.act} />
        </>
      ) : place.kind === 'lobby' ? (
        <LobbySheet lobby={place} />
      ) : (
        place.kind === 'arrival' && <ArrivalSheet arrival={place} />
      )}
    </PanelScreen>
  );
}
