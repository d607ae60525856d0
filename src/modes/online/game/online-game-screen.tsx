import { computed, effect, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { presetOf } from '../../../engine/match/presets.ts';
import { GameScreen } from '../../../game/game-screen.tsx';
import { helpPageFor } from '../../../game/help/topics.ts';
import type { GameViewModel } from '../../../game/screen-slots.ts';
import { createGame, openGame } from '../../../shell/games/open-game.tsx';
import type { Screen } from '../../../shell/routing/navigation.ts';
import { shareGame } from '../../../shell/sharing/share-game.ts';
import type { Game } from '../../../storage/games/game.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { onlineMenuWords } from '../menu-words/index.ts';
import { newGameButton, OnlinePanel, type PanelProblem, problemOf } from '../online-panel.tsx';
import { DeviceDialog } from '../player/device-dialog.tsx';
import { stripOf } from '../sailors.ts';
import { finishedGame } from '../sync/finished-rounds.ts';
import type { GameReplica } from '../sync/game-replica.ts';
import { hasBegun } from '../sync/game-stage.ts';
import { nameOfRival, onlineWords } from '../words/index.ts';
import type { OnlineGameSource } from './online-game-source.ts';
import { onlineResults } from './online-results.tsx';
import { backToRoomButton, inviteButton, onlineTools } from './online-tools.tsx';
import { OpponentHeader } from './opponent-header.tsx';
import { reactionPortrait } from './reactions.tsx';
import { continues } from './referee-connection.ts';
import { onlineStatus } from './status-text.ts';

const TICK_MS = 250;

/** The whole seconds left of a timed turn, and the function that stops counting them. */
function countDown({ dueAt }: GameReplica): [ReadonlySignal<number | undefined>, () => void] {
  const seconds = signal<number | undefined>(undefined);
  const stop = effect(() => {
    const due = dueAt.value;
    const tick = (): void => {
      seconds.value =
        due === undefined ? undefined : Math.max(0, Math.ceil((due - performance.now()) / 1000));
    };
    tick();
    const ticking = due === undefined ? undefined : setInterval(tick, TICK_MS);
    return () => clearInterval(ticking);
  });
  return [seconds, stop];
}

function setUp(source: OnlineGameSource, secondsLeft: ReadonlySignal<number | undefined>): GameViewModel {
  const { context, replica } = source;
  const { app } = context;
  const withFinished = <Value,>(use: (game: Game) => Value): Value | undefined => {
    const finished = finishedGame(source.view, app.profile.records.peek());
    return finished && use(finished);
  };
  const isOverdue = computed(() => secondsLeft.value === 0);
  const game: GameViewModel = createGame(app, source, {
    commands: {
      hint: () => app.cues.refuse({ code: 'by-mode', text: onlineWords.value.noHints }),
      save: () => app.navigation.toMenu(),
      // The game is on the server, so what there is to export is the player's link.
      export: () => app.messages.show(<DeviceDialog context={context} />),
      rematch() {
        const { room, rivalPlayer, rules } = source.view;
        // A tournament's game has one round, so a rematch is an ordinary challenge.
        if (room) app.open({ mode: 'online', rules: presetOf(rules), rival: rivalPlayer?.id });
        else source.requestRematch();
      },
      review: () =>
        withFinished((finished) =>
          openGame(app, finished, { view: 'review', onResults: () => context.showGame(replica) }),
        ),
      share: () => withFinished((finished) => shareGame(app, finished, game)),
    },
    onFleetReady(fleet, placement, session) {
      // The fleet may have to wait for a connection, so the board also shows the ships that were placed at random.
      if (placement.draft.peek().includes(null)) placement.setFleet(fleet);
      session.act({ type: 'place', fleet });
    },
    help: () => ({ ...helpPageFor(onlineMenuWords.value.name, source.facts), notes: onlineWords.value.help }),
    opponent() {
      const { view } = source;
      if (view.rival === null && !view.rivalPlayer) return undefined;
      const name = nameOfRival(view);
      return {
        name,
        fleetName: name,
        portrait: stripOf(view.rivalPlayer?.avatar),
        overlay: reactionPortrait(source, false),
      };
    },
    ownPortrait: () => stripOf(app.settings.value.avatar),
    header: () => (
      <OpponentHeader source={source} activity={game.session.activity} secondsLeft={secondsLeft} />
    ),
    adjust: (layout) => ({
      ...layout,
      status: onlineStatus(source, game.session.activity, layout.status, isOverdue.value),
    }),
    placement: (session) => ({
      terms: inviteButton(source).map((button) => (
        <Button key={button.label} {...button} class="terms is-fresh" />
      )),
      tools: onlineTools(source, session, isOverdue.value),
    }),
    battle: (_, session) => ({
      tools: [...inviteButton(source), ...onlineTools(source, session, isOverdue.value)],
    }),
    results: () => onlineResults(source),
  });
  return game;
}

function problemIn(source: OnlineGameSource): PanelProblem | undefined {
  const { context, replica, view } = source;
  const { calledOff, declined, forget, tournament } = onlineWords.value;
  const code = replica.blocker.value;
  const onPress = (): void => {
    context.app.navigation.toMenu();
    context.app.profile.seats.remove(replica.key.code);
  };
  const isCompatible = !context.server.mismatch.value && code !== 'client-too-old';
  const back = backToRoomButton(source);
  if (isCompatible && view.calledOffBy && back) return { text: tournament.decided, ...back };
  if (isCompatible && view.calledOffBy)
    return {
      text: (view.declinedBy === 'rival' ? declined : calledOff[view.calledOffBy])(nameOfRival(view)),
      ...newGameButton(context),
    };
  const isDisconnected = isCompatible && context.player.isUnknown;
  return problemOf(context, code && { code: isDisconnected ? 'unknown-player' : code }, {
    label: forget,
    onPress,
  });
}

/** The screen of an online game, through all its rounds. While it is open, `shown` holds its replica. */
export function onlineGameScreen(source: OnlineGameSource, shown: Signal<GameReplica | null>): Screen {
  const { context, replica } = source;
  const { messages } = context.app;
  const [secondsLeft, stopCounting] = countDown(replica);
  const game = setUp(source, secondsLeft);
  let last = source.view;
  game.session.play();
  shown.value = replica;
  const stopFollowing = replica.view.subscribe(() => {
    const [before, view] = [last, source.view];
    last = view;
    if (!continues(view, before)) game.session.play();
    else if (view.isTimed && hasBegun(view) && !hasBegun(before)) {
      // The server starts the clock once both players have confirmed that the battle is on their screens.
      void replica.refresh();
    }
  });
  // The game's dialogs close with the game, as when the opponent calls it off.
  const hasProblem = computed(() => problemIn(source) !== undefined);
  const stopClosing = hasProblem.subscribe((has) => has && messages.dialog.peek() && messages.show(null));
  return {
    address: () => ({ join: replica.key.code }),
    render() {
      const problem = problemIn(source);
      return problem ? (
        <OnlinePanel context={context} problem={problem} />
      ) : (
        <GameScreen key={game} game={game} />
      );
    },
    close() {
      shown.value = null;
      stopFollowing();
      stopCounting();
      stopClosing();
      game.session.close();
    },
  };
}
