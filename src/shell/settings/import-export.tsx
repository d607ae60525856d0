import { computed, type ReadonlySignal } from '@preact/signals-core';
import { explainFault } from '../../app/explain.ts';
import { isPlacing } from '../../engine/match/match.ts';
import { words } from '../../i18n/words.ts';
import { isPlayable, modeOf } from '../../modes/index.ts';
import { download, freshId } from '../../platform/browser.ts';
import { type Contents, summariseContents } from '../../storage/backup/contents.ts';
import { textOfFile } from '../../storage/backup/read-file.ts';
import { BACKUP_FORMAT } from '../../storage/formats/backup-format.ts';
import { fromText, toText } from '../../storage/formats/envelope.ts';
import type { Damage, Fault } from '../../storage/formats/faults.ts';
import { GAME_FORMAT } from '../../storage/formats/game-format.ts';
import { type Game, hasProgress, isOver, isPuzzle, newGameDocument } from '../../storage/games/game.ts';
import type { Profile, RestoreMode } from '../../storage/profile.ts';
import { isCounted } from '../../storage/results/records.ts';
import type { Messages } from '../../ui/messages.ts';
import type { Launcher } from '../games/launcher.ts';
import type { SavedSlot } from '../games/saved-slot.ts';
import { isResumable } from '../menu/listings.ts';
import type { Navigation } from '../routing/navigation.ts';

interface Ports {
  readonly profile: Profile;
  readonly navigation: Navigation;
  readonly launcher: Launcher;
  readonly slot: SavedSlot;
  readonly messages: Messages;
}

export function exportGame(game: Game): void {
  download('miniflota_g.json', `${toText(GAME_FORMAT, newGameDocument(game))}\n`);
}

/** What can be exported just now, by the name of its words. */
export type Exports = Partial<
  Record<'exportSaved' | 'exportLive' | 'backUp' | 'exportUnreadable', () => void>
>;

/** Games and backups as files. */
export class Files {
  readonly #ports: Ports;
  readonly exports: ReadonlySignal<Exports> = computed(() => {
    const { profile } = this.#ports;
    const [saved, unreadable] = [profile.games.saved.value, profile.unreadable.value];
    const current = profile.games.unfinished.value
      .filter(({ game }) => game.id !== saved?.id && isResumable(game) && hasProgress(game))
      .sort((one, other) => other.playedAt - one.playedAt)[0]?.game;
    return {
      ...(saved && { exportSaved: () => exportGame(saved) }),
      ...(current && { exportLive: () => exportGame(current) }),
      backUp: () => download('miniflota_backup.json', `${toText(BACKUP_FORMAT, profile.contents())}\n`),
      ...(Object.keys(unreadable).length > 0 && {
        exportUnreadable: () => download('miniflota_unreadable.json', JSON.stringify(unreadable)),
      }),
    };
  });

  constructor(ports: Ports) {
    this.#ports = ports;
  }

  /** Takes a backup or a single game. Nothing is replaced until the whole file has been checked. */
  async import(file: File): Promise<void> {
    const text = await textOfFile(file);
    if (!text.ok) return this.refuse(text.refusal);
    const damages: Damage[] = [];
    const backup = fromText(BACKUP_FORMAT, text.value, damages);
    if (backup.ok) return this.offerToRestore(backup.value, damages);
    const kept = backup.refusal.code === 'not-ours' ? fromText(GAME_FORMAT, text.value) : backup;
    return kept.ok ? this.importGame(kept.value.game) : this.refuse(kept.refusal);
  }

  private refuse(fault: Fault): void {
    this.#ports.messages.warn(words.value.storage.notImported(explainFault(fault)));
  }

  private importGame(original: Game): void {
    const { profile, launcher, slot } = this.#ports;
    // A copy is a game of its own, even beside its original. Only a puzzle is the same game everywhere.
    const game = isPuzzle(original) ? original : { ...original, id: freshId() };
    const playOn = (): void => launcher.startImported(game);
    if (!isPlayable(game)) this.refuse({ code: 'unknown-mode' });
    else if (isOver(game) || isCounted(profile.records.value, game.id))
      this.refuse({ code: 'not-resumable' });
    else if (modeOf(game).usesSlot && !isPlacing(game.match))
      slot.put(game, words.value.storage.imported, playOn);
    else playOn();
  }

  private offerToRestore(backup: Contents, damages: readonly Damage[]): void {
    const { profile, navigation, messages } = this.#ports;
    const onChoose = (how: RestoreMode): void => {
      const { storage, restore } = words.value;
      navigation.toMenu();
      const failure = profile.restore(backup, how, damages);
      if (failure) messages.warn(storage.notImported(restore.failures[failure]), 'lasting');
      else if (damages.length === 0) messages.tell(restore.done[how]);
    };
    const holdings = {
      device: summariseContents(profile.contents(), isResumable),
      backup: summariseContents(backup, isResumable),
    };
    messages.show({ name: 'restore', ...holdings, damaged: damages.length, onChoose });
  }
}
