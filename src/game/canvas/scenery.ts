// How the sea and the player's fleet look. Colours are `r,g,b`.

export interface Scenery {
  /** The water at the bottom of the screen, at its top, and the light on its crests. */
  readonly near: string;
  readonly far: string;
  readonly crest: string;
  /** The land's colours, from the shore up. */
  readonly land: readonly [string, string, string];
  readonly weather?: 'snow' | 'rain';
}

export const NIGHT_SEA: Scenery = {
  near: '10,74,97',
  far: '6,29,57',
  crest: '31,64,77',
  land: ['190,176,134', '58,110,78', '92,148,92'],
};

/** In the order in which the campaign's stars unlock them. */
export const PAINTS = {
  steel: { stars: 0, colour: undefined },
  coral: { stars: 6, colour: '255,132,120' },
  kelp: { stars: 18, colour: '120,220,140' },
  aurora: { stars: 32, colour: '196,150,255' },
  midnight: { stars: 46, colour: '96,112,150' },
  gold: { stars: 60, colour: '255,206,84' },
} as const;
export type Paint = keyof typeof PAINTS;
export const PAINT_NAMES = Object.keys(PAINTS) as Paint[];

/** A paint that only a later release knows falls back to steel. */
export function colourOf(paint: string): string | undefined {
  return PAINTS[PAINT_NAMES.find((name) => name === paint) ?? 'steel'].colour;
}
