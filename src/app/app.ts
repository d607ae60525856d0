import { signal } from '@preact/signals-core';
import { LED_LIMITS } from '../engine/device.ts';
import { newLedGame } from '../engine/led-record.ts';
import { chooseShot } from '../engine/opponents/levels.ts';
import { type BattleRecord, type DuelTerms, newDuel } from '../engine/record.ts';
import { RULE_SETS } from '../engine/rules.ts';
import { berthOf } from '../engine/ships.ts';
import { explain, words } from '../i18n/words.ts';
import { Battle } from '../play/battle.ts';
import { Cues } from '../play/cues.ts';
import { type Draft, emptyDraft } from '../play/draft.ts';
import { commandsDuring, type Intent } from '../play/intents.ts';
import { PACES } from '../play/pace.ts';
import { Placement } from '../play/placement.ts';
import { DEFAULT_SETTINGS, type Settings } from '../play/settings.ts';
import type { Staging } from '../play/staging.ts';
import { Toy } from '../play/toy.ts';
import { parseTyped } from '../play/typed.ts';
import { type Address, readAddress } from './address.ts';
import type { OpenDialog } from './dialogs.ts';
import { freshId, mediaMatches, timer } from './platform.ts';

export type Game = Placement | Battle | Toy;

export class App {
  readonly cues = new Cues();
  readonly settings = signal(DEFAULT_SETTINGS);
  readonly isStill = mediaMatches('(prefers-reduced-motion: reduce)');
  readonly game = signal<Game | null>(null);
  readonly staging = signal<Staging | null>(null);
  readonly notice = signal<{ readonly text: string } | null>(null);
  readonly dialog = signal<OpenDialog | null>(null);

  constructor() {
    this.cues.listen((cue) => {
      if (cue.type === 'refusal') this.notice.value = { text: explain(cue.refusal) };
      else if (cue.type === 'place' || (cue.type === 'launch' && cue.board === 'enemy'))
        this.notice.value = null;
    });
    const address = readAddress(location.search);
    if (!address.ok) {
      const { name, value, allowed } = address.refusal;
      const { bad, seedRule } = words.value.address;
      this.notice.value = {
        text: bad(name, value, typeof allowed === 'number' ? seedRule(allowed) : allowed.join(', ')),
      };
    } else if (address.value.mode === 'led') this.newLed(address.value);
    else if (address.value.mode) this.newClassic(address.value);
  }

  change(settings: Partial<Settings>): void {
    this.settings.value = { ...this.settings.value, ...settings };
  }

  newClassic({ seed = freshId(), rules = 'mini', level = 'captain' }: Address = {}, draft?: Draft): void {
    const terms: DuelTerms = { id: freshId(), seed, rules, level };
    this.open(
      new Placement({
        rules: RULE_SETS[rules],
        seed,
        draft: draft ?? emptyDraft(RULE_SETS[rules]),
        cues: this.cues,
        onDone: (fleet) => this.fight(newDuel(terms, fleet)),
      }),
    );
  }

  newLed({ seed = freshId(), attempts = LED_LIMITS.normal }: Address = {}): void {
    this.open(new Toy({ record: newLedGame(freshId(), seed, attempts), cues: this.cues, timer }));
  }

  changeLimit(toy: Toy, limit: number): void {
    if (toy.record.shots.length > 0) this.resetToy(toy, limit);
    else this.open(new Toy({ record: { ...toy.record, limit }, cues: this.cues, timer }));
  }

  private resetToy(toy: Toy, attempts: number): void {
    const onYes = (): void => this.newLed({ attempts });
    if (toy.record.shots.length === 0 || toy.view.value.outcome) onYes();
    else this.dialog.value = { name: 'question', about: 'startOver', onYes };
  }

  rematch({ record, rules }: Battle): void {
    this.newClassic(
      { rules: record.rules },
      record.targets[1]?.map((ship) => berthOf(rules.size, ship)),
    );
  }

  dispatch(intent: Intent): void {
    const game = this.game.value;
    if (!game) return;
    const isOffered =
      intent.type === 'cell' || commandsDuring(game.activity).some(({ name }) => name === intent.type);
    if (!isOffered) this.cues.refuse({ code: 'not-now' });
    else if (intent.type === 'menu') this.open(null);
    else if (intent.type === 'help') this.dialog.value = { name: 'commands' };
    else if (intent.type === 'reset' && game instanceof Toy) this.resetToy(game, game.record.limit);
    else game.handle(intent);
  }

  /** Carries out a typed command, and tells whether it was understood. */
  type(text: string): boolean {
    const game = this.game.value;
    if (!game) return false;
    const intent = parseTyped(text, game.rules.size);
    if (intent.ok) this.dispatch(intent.value);
    else this.cues.refuse(intent.refusal);
    return intent.ok;
  }

  private fight(record: BattleRecord): void {
    const pace = () => PACES[this.isStill.value ? 'still' : 'normal'];
    this.open(
      new Battle({
        record,
        cues: this.cues,
        timer,
        pace,
        think: async (seat, chart) => chooseShot(seat, chart),
      }),
    );
  }

  private open(game: Game | null): void {
    const last = this.game.value;
    if (last instanceof Battle) last.close();
    this.notice.value = null;
    this.game.value = game;
  }
}
