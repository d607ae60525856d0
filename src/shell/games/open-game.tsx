import { computed } from '@preact/signals';
import { required } from '../../engine/result.ts';
import { CommandsDialog } from '../../game/commands/commands-dialog.tsx';
import { GameScreen } from '../../game/game-screen.tsx';
import { GameSession, type SessionHooks } from '../../game/game-session.ts';
import type { GameSource } from '../../game/game-source.ts';
import { helpPageFor } from '../../game/help/topics.ts';
import { LocalGame } from '../../game/local-game.ts';
import { Review } from '../../game/review/review.ts';
import type { GameViewModel, ScreenSlots } from '../../game/screen-slots.ts';
import { words } from '../../i18n/words.ts';
import { type Game, hasProgress, isOver, isPuzzle, resultSide } from '../../storage/games/game.ts';
import type { App, GameSetup, ModeScreens, OpenOptions } from '../mode.ts';
import { beatsEarlierBest } from '../records/judge-results.ts';
import { withModeScreens } from '../routing/loading-screen.tsx';
import type { Screen } from '../routing/navigation.ts';
import { exportGame } from '../settings/export-file.ts';
import { share } from '../sharing/share.tsx';
import { shareGame } from '../sharing/share-game.ts';
import { findGameType, type GameType, isPlayable } from './game-types.ts';
import { saveGame } from './saved-slot.ts';

interface Options extends Pick<OpenOptions, 'view'> {
  /** The fragment that the game arrived in, which stays its address. */
  readonly link?: string;
  /** Where Results leads from a review, if not to the stored game's own results. */
  readonly onResults?: () => void;
}

/** Joins a session to its slots, and adds the commands that are the same in every game. */
export function createGame(app: App, source: GameSource, setup: SessionHooks & ScreenSlots): GameViewModel {
  const commands: SessionHooks['commands'] = {
    menu: () => app.navigation.toMenu(),
    help: (session) => app.messages.show(<CommandsDialog session={session} />),
    ...setup.commands,
  };
  return { session: new GameSession(source, app, { ...setup, commands }), slots: setup };
}

/** The game that another tab has made of ours: the same game further on, or the one that replaced it. */
function newerGame({ modes, profile: { games } }: App, ours: Game): Game | undefined {
  const further = games.findNewer(ours);
  if (further || !games.isMissing(ours)) return further;
  const successor = games.unfinished.value.findLast(
    ({ game, isSaved }) =>
      game.mode === ours.mode && !isSaved && !isPuzzle(game) && !isPuzzle(ours) && isPlayable(modes, game),
  );
  // With no successor, the storage was emptied under the game, so it is stored again.
  if (!successor) games.begin(ours);
  return successor?.game;
}

/** What a stored game does wherever its mode's setup is silent. */
function withDefaults(
  app: App,
  local: LocalGame,
  type: GameType,
  setup: GameSetup,
  options: Options,
): SessionHooks & ScreenSlots {
  const isNewBest = computed(() => beatsEarlierBest(app.modes, app.profile.records.value, local.game));
  const slots: SessionHooks & ScreenSlots = {
    help: () => helpPageFor(type.name(), local.facts),
    playerName: (side) => local.game.names?.[side] || type.playerName?.(side),
    isNewBest: () => isNewBest.value,
    ...setup,
    commands: {
      save: (session) => saveGame(app, local, session.activity, type.usesSlot),
      export: ({ activity }) =>
        activity.kind === 'placement' && !hasProgress(local.game)
          ? app.cues.refuse({ code: 'nothing-to-export' })
          : exportGame(local.game),
      review: () => openGame(app, local.game, { view: 'review' }),
      results: options.onResults ?? (() => openGame(app, local.game)),
      share: (session) => shareGame(app, local.game, { session, slots }, setup.shareMessage?.()),
      ...setup.commands,
    },
  };
  return slots;
}

function gameScreen(app: App, stored: Game, code: ModeScreens, options: Options & OpenOptions): Screen {
  const type = required(findGameType(app.modes, stored.mode), 'type of game');
  const local = new LocalGame(
    stored,
    (next, before) => app.profile.games.update(next, before),
    app.analyse,
    type.isContest,
  );
  const setup = code.setUp?.(app, local, options) ?? {};
  const game = createGame(app, local, withDefaults(app, local, type, setup, options));
  const { session } = game;
  const isReview = options.view === 'review' && isOver(stored);
  const shareLine = (line: string): void => void share(app, { text: line, address: '' });
  if (isReview) session.show(new Review(stored.match, app.analyse, resultSide(stored), shareLine));
  else if (setup.start) setup.start(session);
  else session.play();

  const catchUp = (): boolean => {
    const newer = !isOver(local.game) && newerGame(app, local.game);
    if (!newer) return false;
    openGame(app, newer);
    app.messages.warn(words.value.storage.otherTab);
    return true;
  };
  // Deferred, because a move may be what noticed the change, and its game must not be closed under it.
  const stopWatching = app.store.texts.subscribe(() =>
    queueMicrotask(() => app.navigation.current.peek()?.stored?.catchUp()),
  );
  const { link } = options;
  return {
    address: () => (link ? { link } : { game: stored.id, view: isReview ? 'review' : setup.view?.(session) }),
    render: () => (
      <GameScreen
        game={game}
        isThinking={app.isThinking.value}
        urgesExport={app.store.problem.value !== null}
      />
    ),
    scenery: () => setup.scenery,
    stored: { game: () => local.game, catchUp },
    close() {
      stopWatching();
      local.close();
      session.close();
    },
  };
}

/** Opens a game that is already stored, once its mode has loaded. */
export function openGame(app: App, game: Game, options: Options = {}): void {
  const mode = required(
    app.modes.find((each) => findGameType([each], game.mode)),
    `mode of ${game.mode}`,
  );
  const isReopened = app.navigation.game?.id === game.id;
  withModeScreens(app, mode, { game: game.id, view: options.view }, (code) =>
    app.navigation.show(() => gameScreen(app, game, code, { ...options, isReopened })),
  );
}
