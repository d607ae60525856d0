import { isLedRules } from '../../engine/led/led-board.ts';
import type { Match } from '../../engine/match/match.ts';
import { presetOf } from '../../engine/match/presets.ts';
import { GameScreen } from '../../game/game-screen.tsx';
import { helpPageFor } from '../../game/help/topics.ts';
import { LocalGame } from '../../game/local-game.ts';
import { nameOfSide } from '../../game/replay/ending-text.ts';
import { Replay } from '../../game/replay/replay.ts';
import { Review } from '../../game/review/review.ts';
import { createGame } from '../../shell/games/open-game.tsx';
import type { App } from '../../shell/mode.ts';
import type { Screen } from '../../shell/routing/navigation.ts';
import { share } from '../../shell/sharing/share.tsx';
import { type Game, PERSON, resultSide } from '../../storage/games/game.ts';
import type { RecordedGame } from '../../storage/links/replay-link.ts';
import type { ButtonSpec } from '../../ui/controls/button.tsx';
import { recordedCaption } from './captions.ts';
import { replayWords } from './lazy-words/index.ts';
import { replayLayout } from './replay-layout.tsx';
import { replayMenuWords } from './words/index.ts';

/** Starts a game like the one that was watched. House rules and a mission's give way to Sonar. */
function playLike(app: App, { match: { rules } }: RecordedGame): void {
  if (isLedRules(rules)) app.open({ mode: 'led' });
  else app.open({ mode: 'classic', rules: presetOf(rules) ?? 'sonar', level: app.settings.value.level });
}

export function replayOf(app: App, match: Match): Replay {
  return new Replay(match, { ...app, whenCanvasReady: () => app.canvas.whenSettled() });
}

/** A game from a replay link. It is somebody else's, so nothing of it is stored. `next` leads on from it. */
export function replayScreen(
  app: App,
  recorded: RecordedGame,
  link: string,
  next = (): ButtonSpec => ({ label: replayWords.value.newGame, onPress: () => playLike(app, recorded) }),
): Screen {
  const { match, names } = recorded;
  const replay = replayOf(app, match);
  const players = match.isHunt ? [PERSON] : [PERSON, PERSON];
  const watched: Game = {
    id: 'replay',
    mode: 'replay',
    seed: '',
    isSeeded: false,
    players,
    match,
    notes: {},
  };
  const local = new LocalGame(watched, () => false, app.analyse);
  const shareLine = (line: string): void => void share(app, { text: line, address: `#${link}` });
  const game = createGame(app, local, {
    help: () => helpPageFor(replayMenuWords.value.title, local.facts),
    playerName: (side) => nameOfSide(names, side),
    commands: {
      review: (session) => session.show(new Review(match, app.analyse, resultSide(watched), shareLine)),
      results(session) {
        replay.seek(match.turn);
        session.show(replay);
      },
    },
    layout: (shown) =>
      replayLayout({
        replay,
        game: shown,
        names,
        caption: recordedCaption(replay, recorded),
        next: next(),
      }),
  });
  game.session.show(replay);
  void replay.play();
  return {
    address: () => ({ link }),
    render: () => <GameScreen key={game} game={game} />,
    close: () => game.session.close(),
  };
}
