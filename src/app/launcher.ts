import { DAILY_RULES, dailyFleet, dailyId } from '../engine/daily.ts';
import { LED_LIMITS } from '../engine/device.ts';
import { type GameRecord, hasShots, homeOf, isBegun } from '../engine/game.ts';
import { type LedRecord, newLedGame } from '../engine/led-record.ts';
import { hashText } from '../engine/random.ts';
import { type BattleRecord, computerOf, newHunt } from '../engine/record.ts';
import { RULE_SETS, type RuleSetId } from '../engine/rules.ts';
import type { Purpose, Setup } from '../engine/setup.ts';
import { berthOf, isLegalFleet, shipAt } from '../engine/ships.ts';
import { describeGame } from '../i18n/describe.ts';
import { emptyDraft } from '../play/draft.ts';
import { type Challenge, writeLink } from '../storage/link.ts';
import type { Address } from './address.ts';
import { freshId, today } from './platform.ts';
import type { Table, TablePorts } from './table.ts';

/** Every way to start a game. None replaces one with a shot in it without asking. */
export class Launcher {
  constructor(
    private readonly table: Table,
    private readonly ports: TablePorts,
  ) {}

  /** From the menu: on the remembered terms, or with the fleet that was being placed. */
  placeFor(purpose: Purpose): void {
    const unfinished = this.ports.games.at(purpose);
    const { rules, level } = this.ports.preferences.settings.value;
    if (unfinished?.kind === 'setup' && isBegun(unfinished)) this.table.open(unfinished);
    else this.place(purpose, { rules: purpose === 'hide' ? 'sonar' : rules, level });
  }

  place(
    purpose: Purpose,
    { seed, rules = 'mini', level = 'captain' }: Address,
    draft = emptyDraft(RULE_SETS[rules]),
  ): void {
    const seeding = { seed: seed ?? freshId(), isSeeded: seed !== undefined };
    this.start({
      kind: 'setup',
      id: freshId(),
      purpose,
      ...seeding,
      rules,
      level,
      draft,
      vertical: false,
      firstFleet: null,
    });
  }

  /** The ships stay where they are if the new rules allow it. */
  changeTerms(setup: Setup, terms: Partial<Pick<Setup, 'rules' | 'level'>>): void {
    const [before, after] = [RULE_SETS[setup.rules], RULE_SETS[terms.rules ?? setup.rules]];
    const fits =
      before.size === after.size &&
      isLegalFleet(
        after,
        setup.draft.map((berth) => berth && shipAt(after.size, berth)),
      );
    if (setup.purpose !== 'hide') this.ports.preferences.change(terms);
    this.table.advance({ ...setup, ...terms, draft: fits ? setup.draft : emptyDraft(after) });
  }

  /** A duel offers the last fleet again. A solo hunt is followed by a duel under its rules. */
  rematch(record: BattleRecord, rules: RuleSetId = record.rules): void {
    const level = computerOf(record)?.level ?? this.ports.preferences.settings.value.level;
    const fleet = record.kind === 'duel' ? record.targets[1] : undefined;
    const draft =
      fleet && isLegalFleet(RULE_SETS[rules], fleet)
        ? fleet.map((ship) => berthOf(RULE_SETS[rules].size, ship))
        : undefined;
    this.place(record.kind === 'pair' ? 'pair' : 'duel', { rules, level }, draft);
  }

  led({ seed = freshId(), attempts = LED_LIMITS.normal }: Address, onBegun?: () => void): void {
    this.start(newLedGame(freshId(), seed, attempts), onBegun);
  }

  /** Before the first shot the layout stays. After it, a new limit means a new game. */
  changeLimit(record: LedRecord, limit: number): void {
    const remember = (): void => this.ports.preferences.change({ ledLimit: limit });
    if (hasShots(record)) this.led({ attempts: limit }, remember);
    else this.start({ ...record, limit }, remember);
  }

  async daily(): Promise<void> {
    const date = today();
    const [id, fleet] = [dailyId(date), dailyFleet(date)];
    await this.once(id, async () => {
      const par = await this.ports.think('parOf', RULE_SETS[DAILY_RULES], fleet, id);
      return newHunt({ kind: 'daily', id, rules: DAILY_RULES, par, date }, fleet);
    });
  }

  async challenge(challenge: Challenge): Promise<void> {
    const { game, fleet, par, shots, isAssisted } = challenge;
    const link = writeLink(challenge);
    const id = `link-${(hashText(link) >>> 0).toString(36)}`;
    const record =
      typeof game === 'number'
        ? { ...newLedGame(id, id, game), fleet, par: par || game }
        : newHunt({ kind: 'challenge', id, rules: game, par }, fleet);
    if (shots.length > 0) {
      this.table.review({ ...record, shots, hints: isAssisted ? [0] : [] }, link);
      return;
    }
    await this.once(id, async () =>
      record.kind === 'led' || par > 0
        ? record
        : { ...record, par: await this.ports.think('parOf', RULE_SETS[record.rules], fleet, id) },
    );
  }

  /** A puzzle has one try: opened again, it goes on, or shows its result. */
  private async once(id: string, make: () => Promise<GameRecord>): Promise<void> {
    const known = this.ports.games.find(id);
    if (known) {
      this.table.open(known.record);
      return;
    }
    const before = this.table.game.value;
    const record = await make();
    // The player may have opened something else while the par was being worked out.
    if (this.table.game.value === before) this.start(record);
  }

  private start(record: GameRecord, onBegun?: () => void): void {
    const { games, messages } = this.ports;
    const unfinished = games.at(homeOf(record));
    const onYes = (): void => {
      this.table.begin(record);
      onBegun?.();
    };
    // Two players have put work into their game before any shot: both their fleets.
    if (!unfinished || !(hasShots(unfinished) || unfinished.kind === 'pair')) {
      onYes();
      return;
    }
    const onNo = (): void => {
      if (this.table.game.value?.record.id !== unfinished.id) this.table.open(games.at(homeOf(record)));
    };
    messages.ask({ about: 'startOver', detail: describeGame(unfinished), onYes, onNo });
  }
}
