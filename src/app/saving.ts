import { type GameRecord, homeOf, isFinished } from '../engine/game.ts';
import type { Result } from '../engine/result.ts';
import { describeGame, explainFault } from '../i18n/describe.ts';
import { words } from '../i18n/words.ts';
import { Battle } from '../play/battle.ts';
import { BACKUP_FORMAT, type Backup, backUp, restore } from '../storage/backup.ts';
import { fromText, toText } from '../storage/envelope.ts';
import type { Fault } from '../storage/faults.ts';
import { textOfFile } from '../storage/files.ts';
import { GAME_FORMAT } from '../storage/game-format.ts';
import type { Shelf } from '../storage/shelf.ts';
import { download, freshId } from './platform.ts';
import type { Game, Table, TablePorts } from './table.ts';

const GAME_FILE = 'miniflota_g.json';
const BACKUP_FILE = 'miniflota_backup.json';

/** The saved slot, and games as files. */
export class Saving {
  constructor(
    private readonly table: Table,
    private readonly ports: TablePorts & { readonly shelf: Shelf },
  ) {}

  /** Only a duel uses the slot. Any other game is stored as it is, so saving it just leaves for the menu. */
  save(game: Game): void {
    const { cues } = this.ports;
    if (game.record.kind === 'setup') cues.refuse({ code: 'save-too-early' });
    else if (!(game instanceof Battle) || game.record.kind !== 'duel') this.table.open(null);
    else if (isFinished(game.record)) cues.refuse({ code: 'save-too-late' });
    else game.pause(() => this.table.catchUp() || this.putInSlot(game.record, words.value.storage.saved));
  }

  exportGame(record: GameRecord): void {
    download(GAME_FILE, `${toText(GAME_FORMAT, record)}\n`);
  }

  exportBackup(): void {
    download(BACKUP_FILE, `${toText(BACKUP_FORMAT, backUp(this.ports.shelf))}\n`);
  }

  /** Takes a backup or a single game. Nothing is replaced until the whole file has been checked. */
  async importFile(file: File): Promise<void> {
    const text = await textOfFile(file);
    const backup = text.ok ? fromText(BACKUP_FORMAT, text.value) : text;
    if (backup.ok) this.restoreBackup(backup.value);
    else
      this.importGame(
        text.ok && backup.refusal.code === 'not-ours' ? fromText(GAME_FORMAT, text.value) : backup,
      );
  }

  private importGame(read: Result<GameRecord, Fault>): void {
    const { messages, games } = this.ports;
    const refuse = (fault: Fault): void =>
      messages.warn(words.value.storage.notImported(explainFault(fault)));
    if (!read.ok) {
      refuse(read.refusal);
      return;
    }
    // A copy is a game of its own, even beside its original. Only a day's puzzle is the same game everywhere.
    const record = read.value.kind === 'daily' ? read.value : { ...read.value, id: freshId() };
    if (isFinished(record) || games.find(record.id)?.place === 'history') refuse({ code: 'not-resumable' });
    else if (record.kind === 'duel') this.putInSlot(record, words.value.storage.imported);
    else this.resumeElsewhere(record);
  }

  private restoreBackup(backup: Backup): void {
    const { messages, shelf, preferences } = this.ports;
    const onYes = (): void => {
      this.table.open(null);
      restore(shelf, backup);
      preferences.reload();
      if (!shelf.trouble.value) messages.tell(words.value.storage.restored);
    };
    messages.ask({ about: 'restoreBackup', onYes });
  }

  private putInSlot(record: GameRecord, news: string): void {
    const { games, messages } = this.ports;
    const onYes = (): void => {
      if (this.table.catchUp()) return;
      if (games.save(record)) {
        this.table.open(null);
        messages.tell(news);
      } else if (games.find(record.id)) {
        messages.ask({ about: 'cannotSave', onYes: () => this.exportGame(record) });
      } else {
        this.resumeElsewhere(record);
      }
    };
    const saved = games.at('saved');
    if (!saved || saved.id === record.id) onYes();
    else messages.ask({ about: 'replaceSaved', detail: describeGame(saved), onYes });
  }

  /** An imported game that cannot have the slot is played on from the place of its kind. */
  private resumeElsewhere(record: GameRecord): void {
    const { games, messages } = this.ports;
    const unfinished = games.at(homeOf(record));
    const onYes = (): void => this.table.begin(record);
    if (unfinished) messages.ask({ about: 'replaceUnfinished', detail: describeGame(unfinished), onYes });
    else onYes();
  }
}
