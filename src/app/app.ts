import { batch, effect, signal } from '@preact/signals-core';
import { explainAddress, explainFault } from '../i18n/describe.ts';
import { explain, words } from '../i18n/words.ts';
import { Cues } from '../play/cues.ts';
import { commandsDuring, type Intent } from '../play/intents.ts';
import type { Staging } from '../play/staging.ts';
import { parseTyped } from '../play/typed.ts';
import { Games, PLACES } from '../storage/games.ts';
import { KEY_PREFIX, Shelf } from '../storage/shelf.ts';
import { languageIn, readAddress } from './address.ts';
import { Launcher } from './launcher.ts';
import { Messages } from './messages.ts';
import { onFileDropped } from './platform.ts';
import { Preferences } from './preferences.ts';
import { Router } from './router.ts';
import { Saving } from './saving.ts';
import { Table } from './table.ts';

/** The parts of the application, joined up, and the one door through which the player's intents come in. */
export class App {
  readonly cues = new Cues();
  readonly messages = new Messages();
  readonly shelf = new Shelf(() => localStorage);
  readonly games = new Games(this.shelf);
  readonly preferences = new Preferences(this.shelf);
  readonly table = new Table(this);
  readonly launcher = new Launcher(this.table, this);
  readonly saving = new Saving(this.table, this);
  readonly staging = signal<Staging | null>(null);
  /** Takes a newer release, once one is waiting. */
  readonly update = signal<(() => void) | null>(null);
  private readonly router = new Router(() => this.followAddress());

  constructor() {
    this.cues.listen((cue) => {
      const isFreshMove = cue.type === 'place' || (cue.type === 'launch' && cue.board === 'enemy');
      if (cue.type === 'refusal') this.messages.warn(explain(cue.refusal));
      else if (isFreshMove && !this.shelf.trouble.peek()) this.messages.notice.value = null;
    });
    for (const place of PLACES) this.games.at(place);
    this.followAddress();
    effect(() => this.syncAddress());
    this.watchStorage();
    onFileDropped((file) => void this.saving.importFile(file));
  }

  dispatch(intent: Intent): void {
    const game = this.table.game.value;
    if (!game) return;
    const isOffered =
      intent.type === 'cell' || commandsDuring(game.activity).some(({ name }) => name === intent.type);
    if (intent.type === 'save') this.saving.save(game);
    else if (!isOffered) this.cues.refuse({ code: 'not-now' });
    else if (intent.type === 'menu') this.table.open(null);
    else if (intent.type === 'help') this.messages.show({ name: 'commands' });
    else if (intent.type === 'export') this.saving.exportGame(game.record);
    else if (intent.type === 'reset' && game.record.kind === 'led')
      this.launcher.led({ attempts: game.record.limit });
    else game.handle(intent);
  }

  /** Carries out a typed command, and tells whether it was understood. */
  type(text: string): boolean {
    const game = this.table.game.value;
    if (!game) return false;
    const intent = parseTyped(text, game.rules.size);
    if (intent.ok) this.dispatch(intent.value);
    else this.cues.refuse(intent.refusal);
    return intent.ok;
  }

  private syncAddress(): void {
    this.router.show(this.table.game.value?.record.id ?? null, this.preferences.linkedLanguage.value);
  }

  private followAddress(): void {
    const address = readAddress(location.search);
    batch(() => {
      this.preferences.linkedLanguage.value = languageIn(location.search);
      this.table.open(
        address.ok && address.value.game ? (this.games.find(address.value.game)?.record ?? null) : null,
      );
    });
    if (!address.ok) this.messages.warn(explainAddress(address.refusal));
    else if (address.value.mode === 'led') this.launcher.led(address.value);
    else if (address.value.mode === 'classic') this.launcher.classic(address.value);
    else if (address.value.game && !this.table.game.value) this.messages.warn(words.value.storage.gone);
    this.syncAddress();
  }

  private watchStorage(): void {
    const { shelf, messages } = this;
    shelf.trouble.subscribe((trouble) => trouble && messages.warn(words.peek().storage[trouble]));
    shelf.fault.subscribe(
      (fault) => fault && messages.warn(words.peek().storage.setAside(explainFault(fault))),
    );
    const refresh = (): void => {
      this.preferences.reload();
      shelf.noteChange();
      // The other tab is still to make the computer's move. If this one made it too, each would overtake the other.
      this.table.catchUp({ waitsForComputer: true });
    };
    window.addEventListener(
      'storage',
      ({ key }) => (key === null || key.startsWith(KEY_PREFIX)) && refresh(),
    );
    document.addEventListener('visibilitychange', () => document.hidden || refresh());
  }
}
