// The LED board is a download of its own, because only it needs the emulator.

import { LED_LIMITS, ledRules } from '../../engine/led/led-board.ts';
import { applyAll, startMatch } from '../../engine/match/match.ts';
import { expectOk, required } from '../../engine/result.ts';
import type { GameSession } from '../../game/game-session.ts';
import { helpPageFor } from '../../game/help/topics.ts';
import type { LocalGame } from '../../game/local-game.ts';
import { changeTerms, startGame } from '../../shell/games/start-game.ts';
import type { App, GameSetup, OpenOptions } from '../../shell/mode.ts';
import type { Address } from '../../shell/routing/address.ts';
import { type Game, hasShots } from '../../storage/games/game.ts';
import { identityFor } from '../../storage/games/new-game.ts';
import { replyMessage } from '../challenge/briefing-and-verdict.tsx';
import { GameChip } from './chip/game-chip.ts';
import { boardWords } from './lazy-words/index.ts';
import { LedHunt } from './led-hunt.ts';
import { ledLayout } from './led-layout.tsx';
import { newLedGame } from './new-game.ts';
import { openFirmware, showCode } from './on-demand.ts';
import { ledWords } from './words/index.ts';

export const openFile = openFirmware;

export function open(app: App, { seed, view, attempts }: Address): void {
  startGame(app, newLedGame(identityFor(app.randomId, seed), Number(attempts ?? LED_LIMITS.normal)), {
    view,
  });
}

/** Before the first shot the submarines stay where they are. After it, a new limit means a new game. */
function changeLimit(app: App, game: Game, ledLimit: number): void {
  if (hasShots(game)) {
    const onStarted = (): void => app.preferences.change({ ledLimit });
    startGame(app, newLedGame(identityFor(app.randomId), ledLimit), { onStarted });
    return;
  }
  const start = startMatch({ rules: ledRules(ledLimit), first: 0, isHunt: true });
  changeTerms(app, game, { ...game, match: expectOk(applyAll(start, game.match.events)) }, { ledLimit });
}

export function setUp(app: App, local: LocalGame, { view }: OpenOptions): GameSetup {
  const { par, rules } = local.facts;
  const huntIn = (session: GameSession): LedHunt => session.activity as LedHunt;
  const limit = rules.turnLimit ?? LED_LIMITS.normal;
  const viewIn = (session: GameSession): string | undefined => huntIn(session).inside.view.value ?? undefined;
  const reset = (session: GameSession): void =>
    startGame(app, newLedGame(identityFor(app.randomId), limit), { view: viewIn(session) });
  return {
    start(session) {
      const { fleet } = required(local.game.match.boards[1], 'submarines');
      session.play(0, (seat, context) => new LedHunt(seat, context, new GameChip(fleet, limit)));
      if (view === 'inside' || view === 'code') huntIn(session).inside.show('inside');
      if (view === 'code') showCode(app, huntIn(session).inside);
    },
    view: viewIn,
    shareMessage: () => (par ? replyMessage(app, local.game) : undefined),
    help: () => ({ ...helpPageFor(ledWords.value.name, local.facts), notes: [ledWords.value.aboutName] }),
    commands: {
      reset,
      rematch: reset,
      reveal(session) {
        const hunt = huntIn(session);
        if (hunt.hasSecrets)
          app.messages.show({ text: () => boardWords.value.revealQuestion, onYes: () => hunt.reveal() });
        else hunt.reveal();
      },
    },
    layout: (game, tools) =>
      ledLayout({
        app,
        game,
        tools,
        hunt: huntIn(game.session),
        challenge: par ? local.game : undefined,
        onLimit: (chosen) => changeLimit(app, local.game, chosen),
      }),
  };
}
