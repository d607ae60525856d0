// All of online play as one file of the build, which only those fetch who play it.
import './ui/styles/online.css';

export { Online } from './app/online/online.ts';
export { OnlineScreen } from './ui/online/online-screen.tsx';
