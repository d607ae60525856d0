import { chartOf } from '../../engine/match/match.ts';
import { phrasebook } from '../../i18n/language.ts';
import { formatDate } from '../../i18n/words.ts';
import { choicesIn } from '../../profile/game.ts';
import { isCounted } from '../../profile/records.ts';
import { withHintsOwned } from '../dare.ts';
import { duelAfter } from '../duel/mode.ts';
import type { Host, Mode } from '../mode.ts';
import en from './en.ts';
import { DAILY_RULES, dailyFleet, dailyId, ID_PREFIX, newDaily } from './game.ts';
import { currentStreak, longestStreak } from './streak.ts';

const text = phrasebook(en, { es: () => import('./es.ts'), ro: () => import('./ro.ts') });
const ICON = 'M4.5 6h15v14h-15zM4.5 10h15M8.5 3.5V7M15.5 3.5V7M9.5 15l2 2 3.5-4';
const SQUARES = { water: '🟦', hit: '🟧', sunk: '🟥' } as const;

function openToday(host: Host): void {
  const date = host.today.value;
  const id = dailyId(date);
  host.startPuzzle(id, async () =>
    newDaily(date, await host.analyse('parOf', DAILY_RULES, dailyFleet(date), id)),
  );
}

const streakOf = ({ records, today }: Host): number => currentStreak(records.value, today.value);

/** One Sonar fleet for each calendar day, the same for everyone. */
export const daily: Mode = {
  id: 'daily',
  name: () => text.value.name,

  entrance(host) {
    const streak = streakOf(host);
    const label = streak > 0 ? `${text.value.name} ×${streak}` : text.value.name;
    return {
      place: 'tools',
      label,
      name: streak > 0 ? `${label}, ${text.value.streak(streak)}` : label,
      icon: ICON,
      isFresh: !isCounted(host.records.value, dailyId(host.today.value)),
      act: () => openToday(host),
    };
  },

  address: { name: 'daily', open: openToday },
  // A day that was only looked at would just crowd the menu.
  replaces: (unfinished) => choicesIn(unfinished).length === 0,
  tag: (id) => formatDate(id.slice(ID_PREFIX.length)),
  badges: (host) => (streakOf(host) > 0 ? [text.value.streak(streakOf(host))] : []),

  /** The answers in order and no cell, so it spoils nothing. */
  share(host, game) {
    const { answers } = chartOf(game.match, 0);
    const headline = withHintsOwned(
      text.value.result(game.date ?? '', answers.length, game.par ?? 0),
      game,
      0,
    );
    host.share(`${headline}\n${answers.map(({ result }) => SQUARES[result]).join('')}`, '?mode=daily');
  },

  remark(host) {
    const longest = longestStreak(host.records.value);
    return longest > 0 ? text.value.streaks(streakOf(host), longest) : undefined;
  },

  rematch: duelAfter,
};
