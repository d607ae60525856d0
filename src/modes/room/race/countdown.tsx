import type { JSX } from 'preact';
import { ROUND_MS } from '../../../protocol/room-requests.ts';
import { roomWords } from '../lazy-words/index.ts';
import { formatSeconds, type RaceClock, URGENT_SECONDS } from './race-clock.ts';
import './countdown.css';

interface Props {
  readonly clock: RaceClock;
}

/** Covers the board, or the lanes, until the round starts. */
export function Countdown({ clock }: Props): JSX.Element | null {
  const count = clock.count.value;
  if (clock.stage.value !== 'countdown') return null;
  return (
    <div class="countdown" aria-live="polite">
      <b key={count} class={count ? 'is-number' : undefined}>
        {count ?? roomWords.value.race.getReady}
      </b>
    </div>
  );
}

export function RoundTimer({ clock }: Props): JSX.Element | null {
  const seconds = clock.seconds.value;
  const isOn = clock.stage.value === 'hunt';
  return (
    <span
      class={isOn && seconds <= URGENT_SECONDS ? 'round-timer is-urgent' : 'round-timer'}
      role="timer"
      aria-label={roomWords.value.race.timeLeft}
    >
      {formatSeconds(isOn ? seconds : clock.stage.value === 'countdown' ? ROUND_MS / 1000 : 0)}
    </span>
  );
}
