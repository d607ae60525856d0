// All of online play as one file of the build, which only those fetch who play it.
import './ui/styles/online.css';

export { Online } from './modes/online/online.tsx';
export { OnlineScreen } from './modes/online/online-panel.tsx';
