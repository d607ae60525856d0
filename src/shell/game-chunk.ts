// The exports of the second script, which holds the games and is fetched while the player reads the menu.
export { HowToPlayDialog } from '../game/help/how-to-play-dialog.tsx';
export { QuestionDialog } from '../ui/question-dialog.tsx';
export { FriendsDialog } from './menu/friends-dialog.tsx';
export { UnfinishedDialog } from './menu/unfinished-dialog.tsx';
export { RecordsDialog } from './records/records-dialog.tsx';
export { openAddress } from './routing/open-address.ts';
export { importFile } from './settings/import-file.tsx';
export { SettingsDialog } from './settings/settings-dialog.tsx';
