import { chartOf } from '../../engine/match/match.ts';
import { defineWords } from '../../i18n/language.ts';
import { formatDate, words } from '../../i18n/words.ts';
import type { Briefing, Host, Mode } from '../../shell/mode.ts';
import { shareDare, withHintsOwned } from '../../shell/sharing/share-game.ts';
import { choicesIn, type Game, hasProgress } from '../../storage/games/game.ts';
import { isCounted } from '../../storage/results/records.ts';
import { duelLabel, startClassicAfter } from '../classic/mode.ts';
import { almanacOf, resultsIn } from './history.ts';
import { ARCHIVE_PREFIX, DAILY_RULES, dailyId, ID_PREFIX, numberOf } from './puzzle.ts';
import { openDate, openPractice } from './start.ts';
import { currentStreak, longestStreak } from './streak.ts';
import en from './words/en.ts';

const text = defineWords(en, { es: () => import('./words/es.ts'), ro: () => import('./words/ro.ts') });
const ICON = 'M4.5 6h15v14h-15zM4.5 10h15M8.5 3.5V7M15.5 3.5V7M9.5 15l2 2 3.5-4';
const SQUARES = { water: '🟦', hit: '🟧', sunk: '🟥' } as const;

const openToday = (host: Host): void => openDate(host, host.today.value);

/** A day that was only looked at would just crowd the menu. */
const isUntouched = (game: Game): boolean => choicesIn(game).length === 0 && !hasProgress(game);

function briefing(name: string, { date, par = 0 }: Game): Briefing {
  // A clock that is set before the first puzzle still gets one, which has no number.
  const number = date && numberOf(date) > 0 ? ` #${numberOf(date)}` : '';
  return { title: date ? `${name}${number} · ${formatDate(date)}` : name, goal: text.value.goal(par) };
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
  guide: () => ({ title: text.value.name, rules: DAILY_RULES, isHunt: true, hasPar: true }),
  briefing: (game) => briefing(text.value.puzzle, game),
  replaces: isUntouched,
  almanac: almanacOf,
  mainShare: () => ({ label: words.value.actions.share, isSigned: false }),
  tag: (id) => formatDate(id.slice(ID_PREFIX.length)),
  badges(host, { date = '' }) {
    if (resultsIn(host.records.value).get(date)?.isLate) return [text.value.late];
    const streak = streakOf(host);
    return streak > 0 ? [text.value.streak(streak)] : [];
  },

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

  rematch: startClassicAfter,
  rematchLabel: duelLabel,
  invitations: (host) => [{ label: text.value.another, act: () => openPractice(host) }],
};

const LIKE_THE_DAILY = {
  almanac: almanacOf,
  share: shareDare,
  rematch: openPractice,
  rematchLabel: () => text.value.another,
} satisfies Partial<Mode>;

/** A past day's puzzle, from the calendar. */
export const archive: Mode = {
  ...LIKE_THE_DAILY,
  id: 'archive',
  name: () => text.value.past,
  briefing: (game) => briefing(text.value.past, game),
  replaces: isUntouched,
  tag: (id) => formatDate(id.slice(ARCHIVE_PREFIX.length)),
};

/** A fresh fleet under the daily's rules, as often as the player likes. */
export const practice: Mode = {
  ...LIKE_THE_DAILY,
  id: 'practice',
  name: () => text.value.practice,
  briefing: (game) => briefing(text.value.practice, game),
  replaces: () => true,
};
