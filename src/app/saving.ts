import { type GameRecord, isFinished } from '../engine/game.ts';
import { type Result, refuse } from '../engine/result.ts';
import { describeGame, explainFault } from '../i18n/describe.ts';
import { words } from '../i18n/words.ts';
import { Battle } from '../play/battle.ts';
import { fromText, toText } from '../storage/envelope.ts';
import type { Fault } from '../storage/faults.ts';
import { textOfFile } from '../storage/files.ts';
import { GAME_FORMAT } from '../storage/game-format.ts';
import { homeOf } from '../storage/games.ts';
import { download, freshId } from './platform.ts';
import type { Game, Table, TablePorts } from './table.ts';

const GAME_FILE = 'miniflota_g.json';

function readImport(text: string): Result<GameRecord, Fault> {
  const read = fromText(GAME_FORMAT, text);
  return read.ok && isFinished(read.value) ? refuse({ code: 'not-resumable' }) : read;
}

/** The saved slot, and games as files. */
export class Saving {
  constructor(
    private readonly table: Table,
    private readonly ports: TablePorts,
  ) {}

  /** Only a duel uses the slot. Any other game is stored as it is, so saving it just leaves for the menu. */
  save(game: Game): void {
    const { cues } = this.ports;
    if (game.record.kind === 'setup') cues.refuse({ code: 'save-too-early' });
    else if (!(game instanceof Battle) || game.record.kind !== 'duel') this.table.open(null);
    else if (isFinished(game.record)) cues.refuse({ code: 'save-too-late' });
    else game.onOwnTurn(() => this.table.catchUp() || this.putInSlot(game.record, words.value.storage.saved));
  }

  exportGame(record: GameRecord): void {
    download(GAME_FILE, `${toText(GAME_FORMAT, record)}\n`);
  }

  async importFile(file: File): Promise<void> {
    const { messages } = this.ports;
    const text = await textOfFile(file);
    const game = text.ok ? readImport(text.value) : text;
    if (!game.ok) {
      messages.warn(words.value.storage.notImported(explainFault(game.refusal)));
      return;
    }
    // A copy is a game of its own, even on the device that still has the original.
    const record = { ...game.value, id: freshId() };
    if (record.kind === 'duel') this.putInSlot(record, words.value.storage.imported);
    else this.resumeElsewhere(record);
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
