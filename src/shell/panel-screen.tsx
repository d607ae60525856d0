import type { ComponentChildren, JSX } from 'preact';
import { OPEN_SEA } from '../game/canvas/scene-request.ts';
import { ScreenFrame } from '../game/canvas/screen-frame.tsx';
import { words } from '../i18n/words.ts';
import { Button } from '../ui/controls/button.tsx';
import { MuteButton } from '../ui/controls/mute-button.tsx';
import { Notice } from '../ui/notice.tsx';
import type { App } from './mode.ts';
import './panel-screen.css';

interface Props {
  readonly app: App;
  /** A change of name counts as a new screen, which takes the focus and briefly ignores taps. */
  readonly name: string;
  readonly title: string;
  readonly isPlaceholder?: boolean;
  readonly children: ComponentChildren;
}

/** The top line of a screen that is not a game: Menu, a title, Mute, and the place for notices. */
export function TitleBar({ app, title }: Pick<Props, 'app' | 'title'>): JSX.Element {
  return (
    <div class="bar">
      <Button
        look="bare"
        icon="menu"
        label={words.value.actions.menu}
        onPress={() => app.navigation.toMenu()}
      />
      <h1 tabIndex={-1} data-first-focus>
        {title}
      </h1>
      <MuteButton />
      <Notice />
    </div>
  );
}

/** A few words and choices over the open sea. */
export function PanelScreen({ app, name, title, isPlaceholder, children }: Props): JSX.Element {
  return (
    <ScreenFrame name={`panel ${name}`} canvas={OPEN_SEA} isPlaceholder={isPlaceholder}>
      <TitleBar app={app} title={title} />
      <div class="title-ships" data-frame="title" />
      <div class="sheet">{children}</div>
    </ScreenFrame>
  );
}
