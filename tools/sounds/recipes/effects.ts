import { klaxon, struck } from './alarms.ts';
import { deepSplash, hit, launch, lightSplash, sink, tallSplash } from './battle.ts';
import { bell, lift, ping, place, refuse, tick, toss } from './controls.ts';
import { beepBoot, beepHit, beepLost, beepRow, beepWater, beepWon, click } from './led.ts';
import { bugle, cheer, defeat, star, triumph, victory } from './music.ts';
import type { Recipe } from './recipe.ts';
import { barrage, blip, salvo, sweep, torpedo } from './weapons.ts';

/** Every effect, by the name the game plays it under, in the order of the sprite. */
export const EFFECTS: Readonly<Record<string, Recipe>> = {
  launch,
  splash1: deepSplash,
  splash2: lightSplash,
  splash3: tallSplash,
  hit,
  sink,
  place,
  lift,
  refuse,
  toss,
  victory,
  defeat,
  star,
  tick,
  ping,
  click,
  'beep-row': beepRow,
  'beep-water': beepWater,
  'beep-hit': beepHit,
  'beep-boot': beepBoot,
  'beep-won': beepWon,
  'beep-lost': beepLost,
  bell,
  salvo,
  barrage,
  torpedo,
  sweep,
  blip,
  struck,
  klaxon,
  bugle,
  cheer,
  triumph,
};
