import type { ComponentChildren, JSX } from 'preact';
import { words } from '../../i18n/words.ts';
import './series-score.css';

interface Props {
  readonly names: readonly string[];
  readonly wins: readonly number[];
  readonly portraits?: readonly ComponentChildren[];
}

/** The games that each of two friends has won, which is the figure of their results. */
export function SeriesScore({
  names: [first = '', second = ''],
  wins: [own = 0, theirs = 0],
  portraits = [],
}: Props): JSX.Element {
  return (
    <p
      class={portraits.length > 0 ? 'series has-portraits' : 'series'}
      role="img"
      aria-label={words.value.results.series(first, own, second, theirs)}
    >
      <span translate={false}>{first}</span>
      <b>
        {portraits[0]}
        {`${own}–${theirs}`}
        {portraits[1]}
      </b>
      <span translate={false}>{second}</span>
    </p>
  );
}
