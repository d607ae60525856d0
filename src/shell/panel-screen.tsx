import type { ComponentChildren, JSX } from 'preact';
import { Screen } from '../game/canvas/screen-frame.tsx';
import { words } from '../i18n/words.ts';
import { Button } from '../ui/controls/button.tsx';
import { MuteButton } from '../ui/controls/mute-button.tsx';
import { Notice } from '../ui/notice.tsx';

interface Props {
  /** Tells it from the panel before, so that it takes the focus and no stray tap. */
  readonly name: string;
  readonly title: string;
  readonly isStandIn?: boolean;
  readonly onMenu: () => void;
  readonly children: ComponentChildren;
}

/** A few words and choices over the open sea. */
export function PanelScreen({ name, title, isStandIn, onMenu, children }: Props): JSX.Element {
  return (
    <Screen name={`panel ${name}`} show={{ scene: 'title', subject: null }} isStandIn={isStandIn}>
      <div class="bar">
        <Button look="bare" icon="menu" label={words.value.actions.menu} onPress={onMenu} />
        <h1 tabIndex={-1} data-first-focus>
          {title}
        </h1>
        <MuteButton />
        <Notice />
      </div>
      <div class="flotilla" data-frame="title" />
      <div class="sheet">{children}</div>
    </Screen>
  );
}
