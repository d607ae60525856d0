// All that lies beyond the menu as one file of the build, which is fetched while the menu is being read.
import '../ui/styles/games.css';

export { assembleGames } from '../app/assemble-games.ts';
export { Dialogs } from '../ui/dialogs/dialogs.tsx';
export { OpenScreen } from '../ui/screens/open-screen.tsx';
