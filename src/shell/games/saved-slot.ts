import { Battle } from '../../game/battle/battle.ts';
import type { Activity } from '../../game/game-session.ts';
import type { LocalGame } from '../../game/local-game.ts';
import { words } from '../../i18n/words.ts';
import { type Game, isOver } from '../../storage/games/game.ts';
import type { App } from '../mode.ts';
import { exportGame } from '../settings/export-file.ts';
import { describeGame } from './describe-game.ts';

/** Puts a game in the one saved slot, and goes to the menu with a notice. It asks before it replaces another game. */
export function putInSlot(app: App, game: Game, notice: string, onRefused: () => void): void {
  const { profile, navigation, messages } = app;
  const onYes = (): void => {
    if (navigation.current.peek()?.stored?.catchUp()) return;
    if (profile.games.save(game)) {
      navigation.toMenu();
      messages.inform(notice);
    } else onRefused();
  };
  const saved = profile.games.saved.value;
  if (!saved || saved.id === game.id) onYes();
  else
    messages.show({
      text: () => words.value.questions.replaceSaved,
      detail: describeGame(app.modes, saved),
      onYes,
    });
}

/** The Save command. A game that does not use the slot is stored already, so saving it only goes to the menu. */
export function saveGame(app: App, local: LocalGame, activity: Activity, usesSlot = false): void {
  const { storage } = words.value;
  const offerExport = (): void =>
    app.messages.show({ text: () => words.value.questions.cannotSave, onYes: () => exportGame(local.game) });
  if (activity.kind === 'placement') app.cues.refuse({ code: 'save-too-early' });
  else if (!(activity instanceof Battle) || !usesSlot) app.navigation.toMenu();
  else if (isOver(local.game)) app.cues.refuse({ code: 'save-too-late' });
  else void activity.pause().then(() => putInSlot(app, local.game, storage.saved, offerExport));
}
