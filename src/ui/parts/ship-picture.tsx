import type { JSX } from 'preact';

const URLS = import.meta.glob<string>('../../../assets/art/ship-*.svg', { eager: true, import: 'default' });

export function drawingOf(length: number): string | undefined {
  return URLS[`../../../assets/art/ship-${length}.svg`];
}

/** A ship's drawing, one `--ship-cell` high. */
export function ShipPicture({
  length,
  isGone,
}: {
  readonly length: number;
  readonly isGone?: boolean;
}): JSX.Element {
  return (
    <img
      class={isGone ? 'ship is-gone' : 'ship'}
      src={drawingOf(length)}
      style={{ '--length': length }}
      alt=""
      draggable={false}
    />
  );
}

/** Away from a board, a drawing alone does not tell how many cells it takes. */
export function MeasuredShip({ length }: { readonly length: number }): JSX.Element {
  return (
    <small class="measured">
      <ShipPicture length={length} />
      {length}
    </small>
  );
}
