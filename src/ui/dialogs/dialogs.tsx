import type { JSX } from 'preact';
import { useApp } from '../context.ts';
import { CommandsDialog } from './commands-dialog.tsx';
import { HowToPlayDialog } from './how-to-play-dialog.tsx';
import { QuestionDialog } from './question-dialog.tsx';
import { SettingsDialog } from './settings-dialog.tsx';

export function Dialogs(): JSX.Element | null {
  const { messages, table } = useApp();
  const dialog = messages.dialog.value;
  const activity = table.game.value?.activity;
  switch (dialog?.name) {
    case undefined:
      return null;
    case 'question':
      return <QuestionDialog key={dialog} question={dialog} />;
    case 'commands':
      return <CommandsDialog activity={activity ?? 'battle'} />;
    case 'how-to-play':
      return <HowToPlayDialog activity={activity} />;
    case 'settings':
      return <SettingsDialog />;
  }
}
