import type { JSX } from 'preact';
import type { GameParts } from '../../app/assemble-games.ts';
import { CommandsDialog } from '../../game/commands/commands-dialog.tsx';
import { HowToPlayDialog } from '../../game/help/how-to-play-dialog.tsx';
import { ScoreDialog } from '../../game/results/score-dialog.tsx';
import { HouseDialog } from '../../game/rules/house-rules-dialog.tsx';
import { LevelDialog, RulesDialog } from '../../game/rules/rules-picker.tsx';
import { CalendarDialog } from '../../modes/daily/calendar-dialog.tsx';
import { NamesDialog } from '../../modes/two-players/names-dialog.tsx';
import type { Parts } from '../../shell/create-app.ts';
import { FriendsDialog } from '../../shell/menu/friends-dialog.tsx';
import { UnfinishedDialog } from '../../shell/menu/unfinished-dialog.tsx';
import { RecordsDialog } from '../../shell/records/records-dialog.tsx';
import { RestoreDialog } from '../../shell/settings/restore-dialog.tsx';
import { SettingsDialog } from '../../shell/settings/settings-dialog.tsx';
import { ShareDialog } from '../../shell/sharing/share-dialog.tsx';
import { useMessages } from '../context.ts';
import { QuestionDialog } from '../question-dialog.tsx';

type Props = GameParts & Pick<Parts, 'menu' | 'cues'>;

export function Dialogs({
  openGame,
  menu,
  cues,
  files,
  recordBook,
  admiralsMemory,
}: Props): JSX.Element | null {
  const [dialog, game] = [useMessages().dialog.value, openGame.value];
  const activity = game?.activity.kind;
  switch (dialog?.name) {
    // Online play and the campaign bring their own.
    case 'invitation':
    case 'reactions':
    case 'device':
    case 'briefing':
    case 'paints':
    case undefined:
      return null;
    case 'question':
      return <QuestionDialog key={dialog} question={dialog} />;
    case 'commands':
      return (
        <CommandsDialog
          activity={activity === 'placement' || activity === 'led' ? activity : 'battle'}
          rules={game?.rules}
        />
      );
    case 'how-to-play':
      return <HowToPlayDialog guides={game ? [game.guide()] : menu.guides.value} />;
    case 'calendar':
      return game?.almanac ? <CalendarDialog almanac={game.almanac()} /> : null;
    case 'score':
      return game?.activity.kind === 'battle' ? <ScoreDialog battle={game.activity} /> : null;
    case 'names':
      return <NamesDialog />;
    case 'settings':
      return <SettingsDialog files={files} cues={cues} />;
    case 'friends':
      return <FriendsDialog entrances={menu.entrances} />;
    case 'records':
      return <RecordsDialog book={recordBook.value} />;
    case 'unfinished':
      return <UnfinishedDialog listings={menu.listings.value} />;
    case 'restore':
      return <RestoreDialog choice={dialog} />;
    case 'share':
      return <ShareDialog shared={dialog} />;
    case 'rules':
      return game && <RulesDialog game={game} />;
    case 'house':
      return <HouseDialog editor={dialog} />;
    case 'level':
      return game && <LevelDialog game={game} memory={admiralsMemory} />;
  }
}
