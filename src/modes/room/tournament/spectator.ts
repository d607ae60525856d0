import { computed, type ReadonlySignal } from '@preact/signals-core';
import type { Rules } from '../../../engine/board/rules.ts';
import type { MatchView } from '../../../engine/match/view.ts';
import type { Cue } from '../../../game/cues.ts';
import type { PlayContext } from '../../../game/game-source.ts';
import { paceFor } from '../../../game/playback/pace.ts';
import { Playback } from '../../../game/playback/playback.ts';
import { latestRingOn } from '../../../game/replay/replay.ts';
import type { Seat } from '../../../referee/seat.ts';

/** Somebody else's duel as it is played, with the usual effects. Its seat is sent neither fleet until the end. */
export class Spectator {
  readonly kind = 'other';
  readonly led = undefined;
  readonly rules: Rules;
  readonly view: ReadonlySignal<MatchView>;
  readonly aids = {
    own: computed(() => latestRingOn(this.view.value, 'own')),
    opponent: computed(() => latestRingOn(this.view.value, 'opponent')),
  };
  readonly playback: Playback;

  constructor(seat: Seat, context: PlayContext) {
    const { cues, settings, reducesMotion } = context;
    // An onlooker has no last ship, and neither wins nor loses.
    const emit = (cue: Cue): unknown =>
      cue.type === 'last-ship' || cues.emit(cue.type === 'end' ? { type: 'bell' } : cue);
    this.playback = new Playback(seat.view, {
      ...context,
      cues: { emit },
      pace: () => paceFor(settings.value.speed, reducesMotion.value),
    });
    this.rules = seat.view.rules;
    this.view = this.playback.view;
    seat.listen((events) => this.playback.play(events));
  }
}
