import type { Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { OPEN_SEA, type SceneContent } from '../../game/canvas/scene-request.ts';
import { ScreenFrame } from '../../game/canvas/screen-frame.tsx';
import { words } from '../../i18n/words.ts';
import { TitleBar } from '../../shell/panel-screen.tsx';
import { Button, type ButtonSpec } from '../../ui/controls/button.tsx';
import { type Tool, Toolbar } from '../../ui/controls/toolbar.tsx';
import { onlineWords } from '../online/words/index.ts';
import { roomWords } from './lazy-words/index.ts';
import type { RoomProps } from './room-replica.ts';
import { roomTools } from './room-tools.tsx';
import './room-frame.css';

export const TABS = ['race', 'daily', 'tournament'] as const;
export type Tab = (typeof TABS)[number];

const ICONS = {
  race: { path: 'M5 21V4h15v10H5M10 4v10M15 4v10M5 9h15' },
  daily: { path: 'M4.5 6h15v14h-15zM4.5 10h15M8.5 3.5V7M15.5 3.5V7' },
  tournament: 'records',
} as const;

export interface TabProps extends RoomProps {
  readonly tab: Signal<Tab>;
}

interface Props extends TabProps {
  /** The layout's class names. A change of them counts as a new screen. */
  readonly name: string;
  readonly canvas?: SceneContent;
  /** Above the rest, or on a wide screen beside it. */
  readonly hero?: ComponentChildren;
  /** What the player is waiting for. */
  readonly status?: ComponentChildren;
  readonly action?: ButtonSpec | undefined;
  readonly tools?: readonly Tool[];
  readonly children: ComponentChildren;
}

/** A member's screen outside a hunt: the room's name, one tab's contents, one action, and the tabs. */
export function RoomFrame({
  replica,
  tab,
  name,
  canvas = OPEN_SEA,
  hero,
  status,
  action,
  tools = [],
  children,
}: Props): JSX.Element {
  const { app, server } = replica.context;
  const { room, nextGame } = replica.view;
  const tabs = TABS.map(
    (each): Tool => ({
      icon: ICONS[each],
      label: roomWords.value.tabs[each],
      pressed: each === tab.value,
      class: each === 'tournament' && nextGame ? 'is-fresh' : '',
      onPress: () => {
        tab.value = each;
      },
    }),
  );
  return (
    <ScreenFrame name={`room ${name}`} accent={hero ? 'has-hero' : undefined} canvas={canvas}>
      <TitleBar app={app} title={room.name} />
      {hero && <div class="room-hero">{hero}</div>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: text that scrolls must be reachable by keyboard */}
      <div class="room-body" tabIndex={0}>
        {children}
      </div>
      <div class="room-action">
        <p role="status" aria-label={words.value.status.label}>
          {server.state.value === 'up' ? status : onlineWords.value.status.reconnecting}
        </p>
        {action && <Button look="main" {...action} />}
      </div>
      <Toolbar
        tools={[...tabs, ...[...tools, ...roomTools(replica)].map((tool) => ({ ...tool, isExtra: true }))]}
      />
    </ScreenFrame>
  );
}
