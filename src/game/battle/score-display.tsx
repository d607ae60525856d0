import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { formatNumber } from '../../i18n/format.ts';
import { words } from '../../i18n/words.ts';
import { usePreferences } from '../../ui/context.ts';
import { POINTS_FLIGHT_MS } from '../playback/pace.ts';

/** The score counter. The figure changes only when the flying points land on it. */
export function ScoreDisplay({ points }: { readonly points: ReadonlySignal<number> }): JSX.Element {
  const { reducesMotion } = usePreferences();
  const [shown, setShown] = useState(points.value);
  useEffect(() => {
    // The timer is never cancelled, because more points may take off before these land.
    const landed = points.value;
    setTimeout(() => setShown(landed), reducesMotion.peek() ? 0 : POINTS_FLIGHT_MS);
  }, [points.value, reducesMotion]);
  return (
    <p class="score of-points">
      <span class="caption">{words.value.battle.score}</span>{' '}
      <span class="counter" data-frame="score">
        <b key={shown}>{formatNumber(shown)}</b>
      </span>
    </p>
  );
}
