import type { JSX } from 'preact';
import { useApp } from '../context.ts';
import { CommandsDialog } from './commands-dialog.tsx';
import { FriendsDialog } from './friends-dialog.tsx';
import { HowToPlayDialog } from './how-to-play-dialog.tsx';
import { QuestionDialog } from './question-dialog.tsx';
import { RecordsDialog } from './records-dialog.tsx';
import { SettingsDialog } from './settings-dialog.tsx';
import { ShareDialog } from './share-dialog.tsx';
import { TermsDialog } from './terms-dialog.tsx';

export function Dialogs(): JSX.Element | null {
  const { messages, table } = useApp();
  const dialog = messages.dialog.value;
  const game = table.game.value;
  const activity = game?.activity === 'review' ? undefined : game?.activity;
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
    case 'friends':
      return <FriendsDialog />;
    case 'records':
      return <RecordsDialog />;
    case 'share':
      return <ShareDialog shared={dialog} />;
    case 'rules':
    case 'level':
      return game?.record.kind === 'setup' ? <TermsDialog about={dialog.name} setup={game.record} /> : null;
  }
}
