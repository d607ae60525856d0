import type { Mode } from '../shell/mode.ts';
import { campaign } from './campaign/mode.ts';
import { challenge } from './challenge/mode.ts';
import { classic } from './classic/mode.ts';
import { daily } from './daily/mode.ts';
import { led, ledBuild } from './led/mode.ts';
import { online } from './online/mode.ts';
import { replay } from './replay/mode.ts';
import { room } from './room/mode.ts';
import { twoPlayers } from './two-players/mode.ts';

/** In the order of the menu. The shell knows the modes only through this list. */
export const MODES: readonly Mode[] = [
  classic,
  led,
  ledBuild,
  online,
  room,
  twoPlayers,
  challenge,
  replay,
  campaign,
  daily,
];
