import { LED_LIMITS } from '../engine/device.ts';
import { type GameRecord, hasShots } from '../engine/game.ts';
import { type LedRecord, newLedGame } from '../engine/led-record.ts';
import type { BattleRecord } from '../engine/record.ts';
import { RULE_SETS } from '../engine/rules.ts';
import type { Draft } from '../engine/setup.ts';
import { berthOf } from '../engine/ships.ts';
import { describeGame } from '../i18n/describe.ts';
import { emptyDraft } from '../play/draft.ts';
import { homeOf } from '../storage/games.ts';
import type { Address } from './address.ts';
import { freshId } from './platform.ts';
import type { Table, TablePorts } from './table.ts';

/** Every way to start a game. None replaces one with a shot in it without asking. */
export class Launcher {
  constructor(
    private readonly table: Table,
    private readonly ports: TablePorts,
  ) {}

  /** From the menu, a fleet that was being placed is simply taken up again. */
  classicFromMenu(): void {
    const unfinished = this.ports.games.at('duel');
    if (unfinished?.kind === 'setup') this.table.open(unfinished);
    else this.classic({});
  }

  classic({ seed = freshId(), rules = 'mini', level = 'captain' }: Address, draft?: Draft): void {
    this.start({
      kind: 'setup',
      id: freshId(),
      seed,
      rules,
      level,
      draft: draft ?? emptyDraft(RULE_SETS[rules]),
      vertical: false,
    });
  }

  rematch({ rules, seats, targets }: BattleRecord): void {
    const level = seats.find((seat) => seat.kind === 'computer')?.level;
    this.classic(
      { rules, level },
      targets[1]?.map((ship) => berthOf(RULE_SETS[rules].size, ship)),
    );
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

  private start(record: GameRecord, onBegun?: () => void): void {
    const { games, messages } = this.ports;
    const unfinished = games.at(homeOf(record));
    const onYes = (): void => {
      this.table.begin(record);
      onBegun?.();
    };
    if (!unfinished || !hasShots(unfinished)) {
      onYes();
      return;
    }
    const onNo = (): void => {
      if (this.table.game.value?.record.id !== unfinished.id) this.table.open(games.at(homeOf(record)));
    };
    messages.ask({ about: 'startOver', detail: describeGame(unfinished), onYes, onNo });
  }
}
