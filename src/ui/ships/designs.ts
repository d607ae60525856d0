import {
  boats,
  bridge,
  crane,
  dome,
  funnel,
  helipad,
  house,
  jet,
  lifebuoy,
  planks,
  racks,
  redFunnel,
  runway,
  silos,
  tubes,
} from './deck-parts.ts';
import type { Shape } from './shapes.ts';

export interface Gun {
  readonly x: number;
  readonly y: number;
  readonly barrels: number;
  readonly size: number;
}

export interface Design {
  /** Half of the ship's width at its middle. */
  readonly beam: number;
  /** Half of the width at the stern, and at the tip of the bow (`stem`). Only a carrier has a blunt tip. */
  readonly stern: number;
  readonly stem?: number;
  /** The length over which the bow tapers. */
  readonly bow: number;
  readonly parts: () => Shape[][];
  readonly guns: readonly Gun[];
}

const gun = (x: number, barrels: number, size: number, y = 0): Gun => ({ x, y, barrels, size });

const PATROL_BOATS: readonly Design[] = [
  { beam: 26, stern: 20, bow: 50, parts: () => [lifebuoy(-32), bridge(-9, 15)], guns: [gun(18, 1, 0.68)] },
  {
    beam: 29,
    stern: 27,
    bow: 62,
    parts: () => [tubes(-24, 14, 30), bridge(-2, 10)],
    guns: [gun(19, 2, 0.58)],
  },
  { beam: 28, stern: 8, bow: 34, parts: () => [crane(-18, 20), bridge(2, 14)], guns: [gun(25, 1, 0.55)] },
  {
    beam: 23,
    stern: 19,
    bow: 56,
    parts: () => [racks(-37, 2, 10), bridge(10, 12)],
    guns: [gun(-14, 2, 0.66)],
  },
];

const DESTROYERS: readonly Design[] = [
  {
    beam: 27,
    stern: 15,
    bow: 95,
    parts: () => [house(-18, 56, 11), boats(-18, 18), funnel(-32, 8), funnel(-7, 8), bridge(18, 15)],
    guns: [gun(48, 1, 0.85), gun(-62, 1, 0.85)],
  },
  {
    beam: 28,
    stern: 24,
    bow: 110,
    parts: () => [helipad(-68, 17), house(-22, 48, 17), dome(-34, 0, 8), funnel(-16, 7), bridge(7, 16)],
    guns: [gun(42, 2, 0.9)],
  },
  {
    beam: 26,
    stern: 10,
    bow: 75,
    parts: () => [racks(-82, 3, 7), tubes(-20, 11, 32), redFunnel(10, 9), bridge(32, 14)],
    guns: [gun(60, 1, 0.68), gun(-52, 2, 0.7)],
  },
];

const CRUISERS: readonly Design[] = [
  {
    beam: 31,
    stern: 23,
    bow: 135,
    parts: () => [
      helipad(-118, 17),
      house(-8, 90, 15),
      boats(-8, 21),
      dome(-38, 0, 7),
      funnel(-10, 10),
      bridge(25, 19),
    ],
    guns: [gun(94, 2, 0.85), gun(60, 2, 0.95), gun(-70, 2, 0.95)],
  },
  {
    beam: 30,
    stern: 8,
    bow: 110,
    parts: () => [
      planks(-115, 85, 15),
      house(-14, 88, 13),
      ...[-42, -16, 10].map((x) => redFunnel(x, 8.5)),
      bridge(40, 17),
    ],
    guns: [gun(80, 3, 1.05), gun(-84, 3, 1.05)],
  },
  {
    beam: 32,
    stern: 27,
    bow: 150,
    parts: () => [
      crane(-112, 24),
      silos(-80, 4, 4),
      house(-22, 70, 19),
      dome(-42, -8, 7),
      dome(-42, 8, 7),
      funnel(-16, 9),
      bridge(14, 20),
      silos(50, 3, 3),
    ],
    guns: [gun(84, 1, 1)],
  },
];

const BATTLESHIPS: readonly Design[] = [
  {
    beam: 35,
    stern: 7,
    bow: 160,
    parts: () => [
      planks(-160, 115, 17.5),
      house(-8, 104, 23),
      boats(-16, 18),
      funnel(-36, 10),
      funnel(-5, 10),
      bridge(28, 17),
    ],
    guns: [gun(112, 3, 1.05), gun(68, 3, 1.15), gun(-126, 3, 1.05), gun(-82, 3, 1.15)],
  },
  {
    beam: 36,
    stern: 22,
    bow: 140,
    parts: () => [
      jet(-164, 0, 150),
      crane(-118, 24),
      house(-58, 92, 24),
      boats(-70, 19),
      redFunnel(-70, 12),
      bridge(-28, 21),
    ],
    guns: [gun(116, 2, 1.1), gun(66, 3, 1.25), gun(16, 3, 1.25)],
  },
];

const CARRIERS: readonly Design[] = [
  {
    beam: 39,
    stern: 26,
    stem: 15,
    bow: 150,
    parts: () => [
      runway(-70, 310, -4),
      ...[-150, -115, -80].map((x) => jet(x, 22, -55)),
      jet(120, 10, 0),
      jet(165, -7, 0),
      house(-10, 66, 11, 24),
      funnel(-26, 7, undefined, 24),
      bridge(10, 11, 24),
    ],
    guns: [gun(208, 2, 0.62), gun(60, 2, 0.62, 24)],
  },
  {
    beam: 35,
    stern: 30,
    stem: 24,
    bow: 70,
    parts: () => [
      runway(0, 450, 0),
      ...[-200, -165, -130, 20].map((x) => jet(x, -5, 0)),
      house(70, 60, 10, 22),
      dome(52, 22, 6),
      bridge(84, 10, 22),
    ],
    guns: [gun(130, 2, 0.6, 21), gun(-60, 2, 0.6, 21)],
  },
];

/** Indexed by the ship's length minus 1. */
export const DESIGNS = [PATROL_BOATS, DESTROYERS, CRUISERS, BATTLESHIPS, CARRIERS];
