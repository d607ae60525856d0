import type { Cue, Cues } from '../game/cues.ts';

import { BREAK_MS, FREEZE_MS } from '../game/playback/pace.ts';

function patternFor(cue: Cue): number[] | undefined {
  if (cue.type === 'press') return [cue.answer?.result === 'hit' ? 40 : 8];
  if (cue.type === 'place') return [8];
  if (cue.type !== 'impact' || cue.answer.result === 'water') return undefined;
  if (cue.answer.result === 'sunk') return [FREEZE_MS.sunk, Math.round(BREAK_MS / cue.tempo), 140];
  return cue.board === 'own' ? [90, 60, 90] : [45];
}

export function vibrateOnCues(cues: Cues, isEnabled: () => boolean): void {
  cues.listen((cue) => {
    const pattern = patternFor(cue);
    // Chrome logs an error if asked to vibrate before the first gesture.
    if (pattern && isEnabled() && navigator.userActivation?.hasBeenActive) navigator.vibrate(pattern);
  });
}
