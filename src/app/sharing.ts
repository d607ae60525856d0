import { isFleetSunk } from '../engine/chart.ts';
import type { PlayedRecord } from '../engine/game.ts';
import { replayLed } from '../engine/led-record.ts';
import { type Side, targetOf } from '../engine/match.ts';
import { replay } from '../engine/record.ts';
import { expectOk } from '../engine/result.ts';
import type { RuleSetId } from '../engine/rules.ts';
import type { Fleet } from '../engine/ships.ts';
import type { Waters } from '../engine/waters.ts';
import { words } from '../i18n/words.ts';
import { type Challenge, writeLink } from '../storage/link.ts';
import type { Messages } from './messages.ts';

const SQUARES = { water: '🟦', hit: '🟧', sunk: '🟥' } as const;
const LOCAL_HOST =
  /^(localhost|127\.|10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.|169\.254\.|\[|[^.]*$)|\.(local|localhost|lan|test|internal)$/;

const site = (): string => location.origin + location.pathname;

function withHints(text: string, { hints }: PlayedRecord): string {
  return hints.length > 0 ? `${text} (${words.value.results.assisted})` : text;
}

/** One side's hunt in a finished game: the waters that it fired at. */
function huntOf(record: PlayedRecord, side: Side): Waters & Pick<Challenge, 'game'> {
  if (record.kind === 'led') return { ...expectOk(replayLed(record)).waters, game: record.limit };
  return { ...targetOf(expectOk(replay(record)), side), game: record.rules };
}

/** Hands a text to the share sheet, else to the clipboard, else to the player to select. */
export class Sharing {
  constructor(private readonly messages: Messages) {}

  /** A challenge goes back to its sender as a hunt to review. Any other game goes out as a challenge. */
  result(record: PlayedRecord, side: Side = 0): void {
    const { share } = words.value;
    const { game, fleet, chart } = huntOf(record, side);
    const { par, shots } = record;
    const fired = chart.answers.length;
    const isSunk = isFleetSunk(chart);
    if (record.kind === 'daily') {
      // The answers in order and no cell, so it spoils nothing.
      const squares = chart.answers.map(({ result }) => SQUARES[result]).join('');
      void this.send(
        `${withHints(share.daily(record.date ?? '', fired, par ?? 0), record)}\n${squares}\n${site()}?mode=daily`,
      );
    } else if (par) {
      const text = isSunk ? share.reply(fired) : share.escaped;
      this.link(withHints(text, record), { game, fleet, par, shots, isAssisted: record.hints.length > 0 });
    } else {
      this.link(withHints(isSunk ? share.beat(fired) : share.hunt, record), {
        game,
        fleet,
        par: isSunk ? fired : 0,
      });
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
