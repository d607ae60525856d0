import { isLedRules, LED_LIMITS, ledRules } from '../../engine/led/led-board.ts';
import { applyAll, startMatch } from '../../engine/match/match.ts';
import { expectOk } from '../../engine/result.ts';
import { defineWords } from '../../i18n/language.ts';
import { words } from '../../i18n/words.ts';
import type { Host, Mode, StartOptions, Wishes } from '../../shell/mode.ts';
import { hasShots } from '../../storage/games/game.ts';
import { identityFor } from '../../storage/games/new-game.ts';
import { FROM_A_FRIEND } from '../challenge/mode.ts';
import { newLedGame } from './start.ts';
import en from './words/en.ts';

const text = defineWords(en, { es: () => import('./words/es.ts'), ro: () => import('./words/ro.ts') });
const PICTURE = new URL('../../../assets/art/card-led.svg', import.meta.url).href;

function switchOn(host: Host, { seed, attempts = LED_LIMITS.normal }: Wishes, options?: StartOptions): void {
  host.start(newLedGame(identityFor(host.freshId, seed), attempts), options);
}

export const led: Mode = {
  id: 'led',
  name: () => text.value.name,
  allows: isLedRules,

  entrance: (host) => ({
    place: 'card',
    label: text.value.name,
    about: text.value.about,
    picture: PICTURE,
    act: () => switchOn(host, { attempts: host.settings.value.ledLimit }),
  }),

  guide: ({ settings }) => ({
    title: text.value.name,
    rules: ledRules(settings.value.ledLimit),
    isHunt: true,
  }),
  address: { name: 'led', open: switchOn },
  ...FROM_A_FRIEND,

  /** Before the first shot the layout stays. After it, a new limit means a new game. */
  changeTerms(host, game, { attempts = LED_LIMITS.normal }) {
    const remember = (): void => host.remember({ ledLimit: attempts });
    if (hasShots(game)) {
      switchOn(host, { attempts }, { onBegun: remember });
      return;
    }
    const start = startMatch({ rules: ledRules(attempts), first: 0, isHunt: true });
    host.revise({ ...game, match: expectOk(applyAll(start, game.match.events)) }, remember);
  },

  figures({ played, wins, streak, bestStreak, best }) {
    const { records, progress } = words.value;
    return [
      [records.wins, words.value.led.outOf(wins, played)],
      [records.streak, `${streak} / ${bestStreak}`],
      [records.best, best ? progress.shots(best.shots) : '–'],
    ];
  },

  rematch: (host, { match }) => switchOn(host, { attempts: match.rules.turnLimit }),
};
