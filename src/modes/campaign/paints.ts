/** The stars that unlock each paint. */
export const PAINT_STARS = { steel: 0, coral: 6, kelp: 18, aurora: 32, midnight: 46, gold: 60 } as const;
export type Paint = keyof typeof PAINT_STARS;
export const PAINTS = Object.keys(PAINT_STARS) as Paint[];
