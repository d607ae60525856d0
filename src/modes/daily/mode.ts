import { DAILY_PREFIX, DAILY_RULES, dailyId } from '../../engine/match/daily.ts';
import { formatDate } from '../../i18n/format.ts';
import type { Mode } from '../../shell/mode.ts';
import { type Game, hasProgress, humanMoves } from '../../storage/games/game.ts';
import { isCounted } from '../../storage/results/stored-results.ts';
import { ARCHIVE_PREFIX } from './puzzle.ts';
import { currentStreak, longestStreak } from './streak.ts';
import { dailyWords } from './words/index.ts';

const ICON = { path: 'M4.5 6h15v14h-15zM4.5 10h15M8.5 3.5V7M15.5 3.5V7M9.5 15l2 2 3.5-4' };

/** A new puzzle replaces one that was only looked at, which would just crowd the menu. */
const isUntouched = (game: Game): boolean => humanMoves(game).length === 0 && !hasProgress(game);
const dateAfter =
  (prefix: string) =>
  (id: string): string =>
    formatDate(id.slice(prefix.length));

/** One Sonar fleet for each calendar day, the same for everyone. Past days and practice hunts go with it. */
export const daily: Mode = {
  load: () => import('./screens.tsx'),
  address: { name: 'daily' },

  gameTypes: [
    { id: 'daily', name: () => dailyWords.value.name, replaces: isUntouched, tag: dateAfter(DAILY_PREFIX) },
    {
      id: 'archive',
      name: () => dailyWords.value.past,
      replaces: isUntouched,
      tag: dateAfter(ARCHIVE_PREFIX),
    },
    { id: 'practice', name: () => dailyWords.value.practice, replaces: () => true },
  ],

  menuItems({ profile: { records }, today, open }) {
    const [text, streak] = [dailyWords.value, currentStreak(records.value, today.value)];
    const isDone = isCounted(records.value, dailyId(today.value));
    const about = streak > 0 ? text.streak(streak) : isDone ? text.done : text.fresh;
    const onPress = (): void => open({ mode: 'daily' });
    return [
      { place: 'tools', label: text.name, about, icon: ICON, class: isDone ? '' : 'is-fresh', onPress },
    ];
  },

  helpPage: () => ({ title: dailyWords.value.name, rules: DAILY_RULES, isHunt: true, scoring: 'par' }),

  recordsLine({ profile: { records }, today }) {
    const longest = longestStreak(records.value);
    return longest > 0
      ? dailyWords.value.streaks(currentStreak(records.value, today.value), longest)
      : undefined;
  },
};
