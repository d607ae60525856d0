import { chartOf } from '../../engine/match/match.ts';
import { Briefing } from '../../game/battle/briefing.tsx';
import { buttonFor } from '../../game/commands/command-button.tsx';
import type { LocalGame } from '../../game/local-game.ts';
import type { ResultSlots } from '../../game/screen-slots.ts';
import { formatDate } from '../../i18n/format.ts';
import { words } from '../../i18n/words.ts';
import type { App, GameSetup } from '../../shell/mode.ts';
import type { Message } from '../../shell/sharing/message.ts';
import { withAssistedNote } from '../../shell/sharing/share-game.ts';
import type { Game } from '../../storage/games/game.ts';
import type { Tool } from '../../ui/controls/toolbar.tsx';
import { startClassicAfter } from '../classic/rematch.ts';
import { classicWords } from '../classic/words/index.ts';
import { CalendarDialog } from './calendar-dialog.tsx';
import { resultsIn } from './history.ts';
import { numberOf } from './puzzle.ts';
import { openDate, openPractice } from './start.ts';
import { currentStreak } from './streak.ts';
import { dailyWords } from './words/index.ts';
import './daily.css';

const CALENDAR_ICON = {
  path: 'M4.5 6h15v14h-15zM4.5 10h15M8.5 3.5V7M15.5 3.5V7M8.5 14h.1M12 14h.1M15.5 14h.1M8.5 17h.1M12 17h.1',
};
const SQUARES = { water: '🟦', hit: '🟧', sunk: '🟥' } as const;

export function open(app: App): void {
  openDate(app, app.today.value);
}

function titleOf({ mode, date }: Game): string {
  const { puzzle, past, practice } = dailyWords.value;
  if (!date) return practice;
  // A clock that is set before the first puzzle still gets a puzzle, which has no number.
  const number = numberOf(date) > 0 ? ` #${numberOf(date)}` : '';
  return `${mode === 'daily' ? puzzle : past}${number} · ${formatDate(date)}`;
}

/** The shared text has the answers in order but no cell, so it spoils nothing. */
function resultMessage(game: Game): Message {
  const { answers } = chartOf(game.match, 0);
  const headline = withAssistedNote(
    dailyWords.value.result(game.date ?? '', answers.length, game.par ?? 0),
    game,
    0,
  );
  const squares = answers.map(({ result }) => SQUARES[result]).join('');
  return { text: `${headline}\n${squares}`, address: '?mode=daily', isMain: true };
}

function dailyResults(app: App, { date = '' }: Game, calendar: Tool): ResultSlots {
  const [text, records] = [dailyWords.value, app.profile.records.value];
  const streak = currentStreak(records, app.today.value);
  return {
    badges: resultsIn(records).get(date)?.isLate ? [text.late] : streak > 0 ? [text.streak(streak)] : [],
    shareLabel: words.value.actions.share,
    rematch: { label: classicWords.value.name, isExtra: true },
    tools: [calendar, { icon: 'play', label: text.another, isExtra: true, onPress: () => openPractice(app) }],
  };
}

export function setUp(app: App, local: LocalGame): GameSetup {
  const isDaily = local.game.mode === 'daily';
  const calendarButton = (): Tool => ({
    icon: CALENDAR_ICON,
    label: dailyWords.value.history.calendar,
    onPress: () => app.messages.show(<CalendarDialog app={app} />),
  });
  return {
    commands: { rematch: () => (isDaily ? startClassicAfter(app, local.game) : openPractice(app)) },
    shareMessage: () => (isDaily ? resultMessage(local.game) : undefined),

    battle({ view }, session) {
      const { goal, hintCost, hintPaid } = dailyWords.value;
      const { hint } = words.value.actions;
      return {
        briefing: (
          <Briefing
            title={titleOf(local.game)}
            goal={goal(local.game.par ?? 0)}
            chart={view.value.opponent.chart}
          >
            <p class="footnote">* {view.value.isAssisted ? hintPaid : hintCost}</p>
          </Briefing>
        ),
        tools: [
          // The asterisk points to the footnote. The calendar marks an assisted day with one too.
          { ...buttonFor(session, 'hint'), label: `${hint}*`, name: `${hint}. ${hintCost}` },
          { ...calendarButton(), isExtra: true },
        ],
      };
    },

    results: () =>
      isDaily
        ? dailyResults(app, local.game, calendarButton())
        : { rematch: { label: dailyWords.value.another }, tools: [calendarButton()] },
  };
}
