import type { PlayedRecord } from '../engine/game.ts';
import { type BattleRecord, replay } from '../engine/record.ts';
import { summaryOf } from '../engine/records.ts';
import { expectOk, required } from '../engine/result.ts';
import type { RuleSetId } from '../engine/rules.ts';
import type { Fleet } from '../engine/ships.ts';
import { words } from '../i18n/words.ts';
import { type Challenge, writeLink } from '../storage/link.ts';
import type { Messages } from './messages.ts';

const SQUARES = { water: '🟦', hit: '🟧', sunk: '🟥' } as const;
const LOCAL_HOST =
  /^(localhost|127\.|10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.|169\.254\.|\[|[^.]*$)|\.(local|localhost|lan|test|internal)$/;

const site = (): string => location.origin + location.pathname;

/** The answers in order and no cell, so it spoils nothing. */
function dailyText(record: BattleRecord): string {
  const { shots } = expectOk(replay(record));
  const headline = words.value.share.daily(record.date ?? '', shots.length, record.par ?? 0);
  const assisted = record.hints.length > 0 ? ` (${words.value.results.assisted})` : '';
  return `${headline}${assisted}\n${shots.map(({ answer }) => SQUARES[answer.result]).join('')}\n${site()}?mode=daily`;
}

/** Hands a text to the share sheet, else to the clipboard, else to the player to select. */
export class Sharing {
  constructor(private readonly messages: Messages) {}

  /** A challenge goes back to its sender as a hunt to review. Any other game goes out as a challenge. */
  result(record: PlayedRecord, side = 0): void {
    const { share } = words.value;
    if (record.kind === 'daily') {
      void this.send(dailyText(record));
    } else if (record.kind === 'led') {
      const { isWin, shots } = summaryOf(record);
      this.link(isWin ? share.beat(shots) : share.hunt, {
        game: record.limit,
        fleet: record.fleet,
        par: isWin ? shots : 0,
      });
    } else {
      const { winner, targets } = expectOk(replay(record));
      const { fleet, chart } = required(targets[side], 'waters');
      const fired = chart.answers.length;
      const game = record.rules;
      if (record.kind === 'challenge') {
        this.link(share.reply(fired), {
          game,
          fleet,
          par: record.par,
          shots: record.shots,
          isAssisted: record.hints.length > 0,
        });
      } else {
        this.link(winner === side ? share.beat(fired) : share.hunt, {
          game,
          fleet,
          par: winner === side ? fired : 0,
        });
      }
    }
  }

  hiddenFleet(game: RuleSetId, fleet: Fleet): void {
    this.link(words.value.share.hidden, { game, fleet });
  }

  private link(
    text: string,
    {
      par = 0,
      shots = [],
      isAssisted = false,
      ...rest
    }: Pick<Challenge, 'game' | 'fleet'> & Partial<Challenge>,
  ): void {
    void this.send(`${text}\n${site()}#${writeLink({ ...rest, par, shots, isAssisted })}`);
  }

  private async send(text: string): Promise<void> {
    const isLocal = LOCAL_HOST.test(location.hostname);
    try {
      await navigator.share({ text });
      if (isLocal) this.messages.warn(words.value.share.local);
      return;
    } catch (error) {
      if (error instanceof DOMException && error.name === 'AbortError') return;
    }
    // The clipboard is missing over plain http, and may be refused anywhere.
    const isCopied = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    this.messages.show({ name: 'share', text, isCopied: Boolean(isCopied), isLocal });
  }
}
