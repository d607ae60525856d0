import type { JSX } from 'preact';
import { formatPercent } from '../../i18n/format.ts';
import { words } from '../../i18n/words.ts';
import type { Aids } from '../aids/aids.ts';

/** Explains the rings, frames and colours now on the board. Screen readers get the same from the cell labels. */
export function Legend({
  aids: { clue, heat, ruledOut },
  shot,
}: {
  readonly aids: Aids;
  readonly shot: string;
}): JSX.Element {
  const { review, states } = words.value;
  return (
    <ul class="legend" aria-hidden="true">
      <li class="of-shot">{shot}</li>
      {clue.marks.length + clue.zone.length > 0 && (
        <li class={clue.marks.length > 0 ? 'of-clue' : 'of-zone'}>{review.legend.clue}</li>
      )}
      {ruledOut.length > 0 && <li class="of-empty">{states.ruledOut}</li>}
      {heat && <li class="of-heat">{`1–${formatPercent(1)}`}</li>}
    </ul>
  );
}
