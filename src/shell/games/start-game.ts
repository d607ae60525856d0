// Starts and resumes stored games. It asks before it throws away anything that the player has done.

import { isPlacing } from '../../engine/match/match.ts';
import { words } from '../../i18n/words.ts';
import type { Settings } from '../../storage/formats/settings-format.ts';
import { type Game, hasProgress, isPuzzle, supersedes } from '../../storage/games/game.ts';
import { withDraftOf } from '../../storage/games/new-game.ts';
import { isCounted } from '../../storage/results/stored-results.ts';
import type { App, OpenOptions } from '../mode.ts';
import { describeEntry, describeGame } from './describe-game.ts';
import { findGameType, isPlayable } from './game-types.ts';
import { openGame } from './open-game.tsx';

interface StartOptions extends Pick<OpenOptions, 'view'> {
  readonly onStarted?: () => void;
  /** Whether to ask before replacing this game. By default the player is asked about any game with progress. */
  readonly isWorthAsking?: (unfinished: Game) => boolean;
}

/** The unfinished games that a new one would replace, last played last. */
function replaceableBy({ modes, profile: { games } }: App, game: Game): Game[] {
  const replaces = findGameType(modes, game.mode)?.replaces ?? ((old) => !isPuzzle(old) && !isPuzzle(game));
  return games.unfinished.value
    .toSorted((one, other) => one.playedAt - other.playedAt)
    .map((stored) => stored.game)
    .filter((old) => old.mode === game.mode && old.id !== games.saved.value?.id && replaces(old));
}

/** After a merge, several replaceable games may have progress. Only the one played last is given up. */
const gameToReplace = (app: App, game: Game): Game | undefined =>
  replaceableBy(app, game).findLast(hasProgress);

function storeAndOpen(app: App, game: Game, replaced: Game | undefined, view?: string): void {
  const { games } = app.profile;
  games.begin(
    game,
    replaceableBy(app, game).filter((old) => old.id === replaced?.id || !hasProgress(old)),
  );
  // Another tab may have begun the same puzzle meanwhile.
  openGame(app, games.find(game.id) ?? game, { view });
}

export function resumeGame(app: App, id: string, view?: string): void {
  const { modes, profile, messages } = app;
  const game = profile.games.find(id);
  const entry = !game && profile.records.value.ledger.entries.find((each) => each.id === id);
  const { storage } = words.value;
  if (!game) messages.warn(entry ? storage.alreadyFinished(describeEntry(modes, entry)) : storage.gone);
  else if (!isPlayable(modes, game)) messages.warn(storage.newer);
  else openGame(app, game, { view });
}

export function startGame(
  app: App,
  game: Game,
  { view, onStarted, isWorthAsking = hasProgress }: StartOptions = {},
): void {
  const old = gameToReplace(app, game);
  const onYes = (): void => {
    storeAndOpen(app, game, old, view);
    onStarted?.();
  };
  const onNo = (): void => void (old && app.navigation.game?.id !== old.id && resumeGame(app, old.id));
  if (!old || !isWorthAsking(old)) onYes();
  else
    app.messages.show({
      text: () => words.value.questions.startOver,
      detail: describeGame(app.modes, old),
      prefersNo: true,
      onYes,
      onNo,
    });
}

/** Like `startGame`, but resumes a game of the same type whose fleet is half placed. */
export function startPlacing(app: App, game: Game): void {
  const old = gameToReplace(app, game);
  if (old && isPlacing(old.match)) resumeGame(app, old.id);
  else startGame(app, game);
}

export function startImported(app: App, game: Game): void {
  const { storage } = words.value;
  const [ours, old] = [app.profile.games.find(game.id), gameToReplace(app, game)];
  const onYes = (): void => storeAndOpen(app, game, old);
  if (ours && !supersedes(game, ours)) {
    resumeGame(app, ours.id);
    app.messages.warn(storage.oneTry);
  } else if (old)
    app.messages.show({
      text: () => words.value.questions.replaceUnfinished,
      detail: describeGame(app.modes, old),
      onYes,
    });
  else onYes();
}

export function hasGame({ profile }: App, id: string): boolean {
  return profile.games.find(id) !== undefined || isCounted(profile.records.value, id);
}

/** A puzzle has one try. Opened again, it continues or shows its result, and `create` is not called. */
export async function startPuzzle(app: App, id: string, create: () => Promise<Game>): Promise<void> {
  if (hasGame(app, id)) return resumeGame(app, id);
  const isStillWanted = app.navigation.request();
  const game = await create();
  if (isStillWanted()) startGame(app, game);
}

/** Replaces the open game with one on other terms. Placed ships stay if they fit, and otherwise the player is asked. */
export function changeTerms(app: App, before: Game, changed: Game, settings: Partial<Settings>): void {
  const game = withDraftOf(before, changed);
  const onYes = (): void => {
    if (!app.profile.games.update(game, before)) return;
    openGame(app, game);
    app.preferences.change(settings);
  };
  if (hasProgress(before) && !hasProgress(game))
    app.messages.show({ text: () => words.value.questions.changeRules, onYes });
  else onYes();
}
