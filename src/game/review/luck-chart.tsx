import type { JSX } from 'preact';
import type { ReviewSummary } from '../../engine/advice/review-summary.ts';
import { words } from '../../i18n/words.ts';

interface Props {
  readonly summary: ReviewSummary;
  readonly shotCount: number;
  readonly step: number;
}

/** Plots actual hits against expected hits. Where the solid line is above the dashed one, the player was lucky. */
export function LuckChart({ summary: { hits, expected }, shotCount, step }: Props): JSX.Element {
  const { review } = words.value;
  const top = Math.max(1, ...hits, ...expected);
  const x = (shot: number): number => (shot / Math.max(1, shotCount)) * 100;
  const line = (totals: readonly number[]): string =>
    totals.map((total, shot) => `${x(shot)},${96 - (total / top) * 92}`).join(' ');
  return (
    <figure class="luck">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={review.chart}>
        <polygon points={`${line(hits)} ${x(hits.length - 1)},100 0,100`} />
        <polyline class="expected" points={line(expected)} />
        <polyline class="hits" points={line(hits)} />
        <line x1={x(step)} x2={x(step)} y1="0" y2="100" />
      </svg>
      <figcaption>
        <span class="hits">{review.hits}</span> <span class="expected">{review.expected}</span>
      </figcaption>
    </figure>
  );
}
