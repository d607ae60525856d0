import type { JSX } from 'preact';

const URLS = import.meta.glob<string>('../../../assets/art/ship-*.svg', { eager: true, import: 'default' });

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
      src={URLS[`../../../assets/art/ship-${length}.svg`]}
      style={{ '--length': length }}
      alt=""
      draggable={false}
    />
  );
}
