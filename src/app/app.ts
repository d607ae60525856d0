import { batch, effect, signal } from '@preact/signals-core';
import { isFinished } from '../engine/game.ts';
import { explainAddress, explainFault } from '../i18n/describe.ts';
import { explain, words } from '../i18n/words.ts';
import { Cues } from '../play/cues.ts';
import { commandsDuring, type Intent } from '../play/intents.ts';
import type { Staging } from '../play/staging.ts';
import { parseTyped } from '../play/typed.ts';
import { Games, PLACES } from '../storage/games.ts';
import { isLink, readLink } from '../storage/link.ts';
import { KEY_PREFIX, Shelf } from '../storage/shelf.ts';
import { type Address, languageIn, readAddress } from './address.ts';
import { Launcher } from './launcher.ts';
import { Messages } from './messages.ts';
import { onFileDropped } from './platform.ts';
import { Preferences } from './preferences.ts';
import { type Route, Router } from './router.ts';
import { Saving } from './saving.ts';
import { Sharing } from './sharing.ts';
import { Table } from './table.ts';
import { createThinker } from './thinker.ts';

/** The parts of the application, joined up, and the one door through which the player's intents come in. */
export class App {
  readonly cues = new Cues((error) => console.error(error));
  readonly messages = new Messages();
  readonly shelf = new Shelf(() => localStorage);
  readonly games = new Games(this.shelf);
  readonly preferences = new Preferences(this.shelf);
  readonly sharing = new Sharing(this.messages);
  readonly think = createThinker(() => this.offerRetry());
  readonly table = new Table(this);
  readonly launcher = new Launcher(this.table, this);
  readonly saving = new Saving(this.table, this);
  readonly staging = signal<Staging | null>(null);
  /** Takes a newer release, once one is waiting. */
  readonly update = signal<(() => void) | null>(null);
  /** A link stays in the address until its game is open, so that a reload meanwhile does not lose it. */
  private pendingLink: Route | null = null;
  private readonly router = new Router(() => this.followAddress());

  constructor() {
    this.cues.listen((cue) => {
      const isFreshMove = cue.type === 'place' || (cue.type === 'launch' && cue.board === 'enemy');
      if (cue.type === 'refusal') this.messages.warn(explain(cue.refusal));
      else if (isFreshMove) this.messages.dismissNotice();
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
    else if ('handle' in game) game.handle(intent);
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

  offerRetry(): void {
    this.messages.ask({ about: 'loadFailed', onYes: () => location.reload() });
  }

  private syncAddress(): void {
    const game = this.table.game.value;
    if (game) this.pendingLink = null;
    let route: Route | null = game ? { game: game.record.id } : this.pendingLink;
    if (game?.activity === 'review')
      route = game.link ? { link: game.link } : { game: game.record.id, view: 'review' };
    this.router.show(route, this.preferences.linkedLanguage.value);
  }

  private followAddress(): void {
    const [address, fragment] = [readAddress(location.search), location.hash.slice(1)];
    // As one change, so that the address is rewritten once, for what ends up open.
    batch(() => {
      this.preferences.linkedLanguage.value = languageIn(location.search);
      this.pendingLink = null;
      this.table.open(null);
      if (isLink(fragment)) this.followLink(fragment);
      else if (address.ok) this.openAt(address.value);
      else this.messages.warn(explainAddress(address.refusal));
    });
    this.syncAddress();
  }

  private followLink(fragment: string): void {
    const link = readLink(fragment);
    if (link.ok) {
      this.pendingLink = { link: fragment };
      void this.launcher.challenge(link.value);
    } else {
      this.messages.warn(words.value.linkFaults[link.refusal]);
    }
  }

  private openAt(address: Address): void {
    const record = address.game ? this.games.find(address.game)?.record : undefined;
    if (address.mode === 'classic') this.launcher.place('duel', address);
    else if (address.mode === 'led') this.launcher.led(address);
    else if (address.mode === 'daily') void this.launcher.daily();
    else if (record && address.view && record.kind !== 'setup' && isFinished(record))
      this.table.review(record);
    else if (record) this.table.open(record);
    else if (address.game) this.messages.warn(words.value.storage.gone);
  }

  private watchStorage(): void {
    const { shelf, messages } = this;
    shelf.trouble.subscribe((trouble) => trouble && messages.warn(words.peek().storage[trouble], 'lasting'));
    shelf.fault.subscribe(
      (fault) => fault && messages.warn(words.peek().storage.setAside(explainFault(fault)), 'lasting'),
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
