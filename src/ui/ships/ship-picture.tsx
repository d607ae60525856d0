import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Model, svgOf } from './drawing.ts';
import './ship-picture.css';

export const dataUrlOf = (model: Model): string => `data:image/svg+xml,${encodeURIComponent(svgOf(model))}`;

/** A ship's drawing, one `--ship-cell` high. */
export function ShipPicture({ length, variant, isGone }: Model & { readonly isGone?: boolean }): JSX.Element {
  const address = useMemo(() => dataUrlOf({ length, variant }), [length, variant]);
  return (
    <img
      class={isGone ? 'ship is-gone' : 'ship'}
      src={address}
      style={{ '--length': length }}
      alt=""
      draggable={false}
    />
  );
}

/** A ship with its length, which the drawing alone does not show away from a board. */
export function MeasuredShip(model: Model): JSX.Element {
  return (
    <small class="measured">
      <ShipPicture {...model} />
      {model.length}
    </small>
  );
}
