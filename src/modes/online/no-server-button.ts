import type { App } from '../../shell/mode.ts';
import type { ButtonSpec } from '../../ui/controls/button.tsx';
import { hideAFleet } from '../challenge/start.ts';
import { onlineMenuWords } from './menu-words/index.ts';

export function challengeInstead(app: App): ButtonSpec {
  return { label: onlineMenuWords.value.challenge, onPress: () => hideAFleet(app) };
}
