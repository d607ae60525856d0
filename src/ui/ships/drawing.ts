import { required } from '../../engine/result.ts';
import { turret } from './deck-parts.ts';
import { DESIGNS, type Design, type Gun } from './designs.ts';
import { line, outlined, SHADE, type Shape, WHITE } from './shapes.ts';

/** Identifies a ship's drawing. `variant` is the number of ships of the same length before it in the fleet. */
export interface Model {
  readonly length: number;
  readonly variant: number;
}

interface Drawing {
  /** The edge of the hull, as SVG path data. */
  readonly outline: string;
  readonly beam: number;
  /** Everything except the guns, which rotate separately. */
  readonly shapes: readonly Shape[];
  readonly guns: readonly Gun[];
}

/** The number of colours shares no factor with any number of designs, so no two ships of a fleet look the same. */
const DECKS = ['#5fb3b0', '#d6a866', '#8fa3bd', '#c9745c', '#7fae7a', '#6f8fd0', '#b9b49a'];

/** The hull, drawn `inset` inside its edge. */
function hullOf({ beam, stern, stem = 0, bow }: Design, length: number, inset: number): string {
  const [aft, fore] = [5 + inset - length * 50, length * 50 - 3 - inset * (stem ? 1 : 2.2)];
  const [wide, tail, tip] = [beam - inset, Math.max(2, stern - inset), Math.max(0, stem - inset)];
  const shoulder = length * 50 - bow;
  const quarter = Math.min(shoulder, aft + 22 * length);
  const [cheek, flare] = [shoulder + (fore - shoulder) * 0.5, fore - (fore - shoulder) * 0.18];
  const flared = tip + (wide - tip) * 0.55;
  return [
    `M${aft} ${-tail}Q${aft} ${-wide} ${quarter} ${-wide}H${shoulder}`,
    `C${cheek} ${-wide} ${flare} ${-flared} ${fore} ${-tip}V${tip}`,
    `C${flare} ${flared} ${cheek} ${wide} ${shoulder} ${wide}`,
    `H${quarter}Q${aft} ${wide} ${aft} ${tail}z`,
  ].join('');
}

export function drawingOf({ length, variant }: Model): Drawing {
  const designs = required(DESIGNS[length - 1], 'designs');
  const design = required(designs[variant % designs.length], 'design');
  const outline = hullOf(design, length, 0);
  const deck = hullOf(design, length, 4.5);
  const shapes = [
    outlined(outline, WHITE, 2.4),
    { d: deck, fill: required(DECKS[(variant * 3 + (length - 1) * 2) % DECKS.length], 'deck') },
    line(deck, SHADE, 1.6),
    ...design.parts().flat(),
  ];
  return { outline, beam: design.beam, shapes, guns: design.guns };
}

/** In degrees. Guns behind the middle of the ship face backwards. */
export const restingAngleOf = ({ x }: Gun): number => (x < 0 ? 180 : 0);

function markupOf(shapes: readonly Shape[]): string {
  return shapes
    .map(
      ({ d, fill = 'none', stroke = 'none', width = 1 }) =>
        `<path d="${d}" fill="${fill}" stroke="${stroke}" stroke-width="${width}"/>`,
    )
    .join('');
}

export function svgOf(model: Model): string {
  const { shapes, guns } = drawingOf(model);
  const turrets = guns.map(
    (gun) =>
      `<g transform="translate(${gun.x} ${gun.y})rotate(${restingAngleOf(gun)})">${markupOf(turret(gun.barrels, gun.size))}</g>`,
  );
  const width = model.length * 100;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="100" viewBox="${-width / 2} -50 ${width} 100" stroke-linejoin="round" stroke-linecap="round">${markupOf(shapes)}${turrets.join('')}</svg>`;
}
