// What the campaign has to say of one of its games. Nothing in this folder comes with the first script.
import { required } from '../../../engine/result.ts';
import type { Chart } from '../../../engine/sea/chart.ts';
import type { Coaching } from '../../../game/battle/battle.ts';
import { PAINT_NAMES, PAINTS, type Scenery } from '../../../game/canvas/scenery.ts';
import { defineWords } from '../../../i18n/language.ts';
import type { Briefing, Character, Host } from '../../../shell/mode.ts';
import type { Game } from '../../../storage/games/game.ts';
import { identityFor } from '../../../storage/games/new-game.ts';
import { CHAPTERS, pictureOf } from '../chapters.ts';
import { chapterOf, MISSION_COUNT, missionIn, progressIn } from '../progress.ts';
import en from '../story/en.ts';
import { missionAt, nameOfMission, newMission } from './new-mission.ts';
import { nextStep } from './tutorial.ts';

export const story = defineWords(en, {
  es: () => import('../story/es.ts'),
  ro: () => import('../story/ro.ts'),
});

/** A file may hold a game of a mission that this release lacks. */
export function hasMission(number: number): boolean {
  return number >= 1 && number <= MISSION_COUNT;
}

function missionOf({ id }: Game): number | undefined {
  return hasMission(missionIn(id)) ? missionIn(id) : undefined;
}

export function begin(host: Host, number: number, seed?: string): void {
  host.start(newMission(number, identityFor(host.freshId, seed)));
}

export function captainOf(chapter: number): Character {
  return {
    ...required(story.value.captains[chapter], 'captain'),
    portrait: pictureOf(`captain-${chapter + 1}`),
  };
}

/** A duel has no room for one, and has its captain instead. */
export function briefingOf(game: Game): Briefing | undefined {
  const number = missionOf(game);
  if (!number || !game.match.isHunt) return undefined;
  const [title, goal] = story.value.missions[nameOfMission(number)];
  return { title: `${number} · ${title}`, goal, tellsRule: true };
}

export function rivalIn(game: Game): Character | undefined {
  const number = missionOf(game);
  return number && !game.match.isHunt ? captainOf(chapterOf(number)) : undefined;
}

export function sceneryOf(game: Game): Scenery | undefined {
  return CHAPTERS[chapterOf(missionIn(game.id))]?.scenery;
}

export function coachingIn(game: Game, chart: Chart): Coaching | undefined {
  const number = missionOf(game);
  if (!number || !missionAt(number).isGuided) return undefined;
  const { step, cells } = nextStep(chart);
  return { line: story.value.tutorial[step], cells };
}

export function paintsOpenedBy({ records }: Host, { id }: Game): string[] {
  const [before, after] = [progressIn(records.value, id).total, progressIn(records.value).total];
  const { opened, names } = story.value.paints;
  return PAINT_NAMES.filter((paint) => PAINTS[paint].stars > before && PAINTS[paint].stars <= after).map(
    (paint) => opened(names[paint]),
  );
}
