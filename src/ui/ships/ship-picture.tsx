import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Model, svgOf } from './drawing.ts';
import './ship-picture.css';

export const addressOf = (model: Model): string => `data:image/svg+xml,${encodeURIComponent(svgOf(model))}`;

/** A ship's drawing, one `--ship-cell` high. */
export function ShipPicture({ length, variant, isGone }: Model & { readonly isGone?: boolean }): JSX.Element {
  const address = useMemo(() => addressOf({ length, variant }), [length, variant]);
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

/** Away from a board, a drawing alone does not tell how many cells it takes. */
export function MeasuredShip(model: Model): JSX.Element {
  return (
    <small class="measured">
      <ShipPicture {...model} />
      {model.length}
    </small>
  );
}
