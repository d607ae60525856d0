import { type Signal, signal } from '@preact/signals-core';
import { isLedRules } from '../engine/led/led-board.ts';
import { hasToPlace, isPlacing, SIDES, type Side } from '../engine/match/match.ts';
import { randomFor } from '../engine/random.ts';
import { required } from '../engine/result.ts';
import type { Cell } from '../engine/sea/cells.ts';
import { emptyDraft } from '../engine/sea/draft.ts';
import type { Fleet } from '../engine/sea/ships.ts';
import { LedHunt } from '../modes/led/led-hunt.ts';
import type { Handover } from '../play/handover.ts';
import { playAsComputer } from '../referee/computer-seat.ts';
import { Referee } from '../referee/referee.ts';
import { Seat } from '../referee/seat.ts';
import type { Host, Mode } from '../shell/mode.ts';
import {
  computerOf,
  type Game,
  hasProgress,
  isOver,
  isSameDevice,
  leadSide,
  type Notes,
  withMatch,
} from '../storage/games/game.ts';
import type { PencilPorts } from './aids/pencil-marks.ts';
import { Battle } from './battle/battle.ts';
import type { Cues } from './cues.ts';
import { Placement } from './placement/placement.ts';
import type { Pace, Timer } from './playback/pace.ts';
import { celebrationFor } from './results/celebration.ts';

export type Playing = Placement | Handover | Battle | LedHunt;

/** The lists of cells that a game holds for each side. */
type CellsField = 'pencilled' | 'picked';

export interface SessionPorts {
  readonly host: Host;
  readonly cues: Cues;
  readonly timer: Timer;
  readonly pace: () => Pace;
  readonly reducesMotion: () => boolean;
  /** Stores the next state of a game, and tells whether it may stand. */
  readonly keep: (next: Game, before: Game) => boolean;
}

/** A game being played on this device: its referee, a seat for each player, and what the person at hand is doing. */
export class Session {
  readonly activity: Signal<Playing>;
  /** The side of whoever holds the device. */
  side: Side;
  private readonly seats: readonly Seat[];
  private readonly stopComputer: (() => void) | undefined;
  private isClosed = false;

  /** `isAtHand` is for a game that was already on show, whose player need not be handed the device again. */
  constructor(
    public game: Game,
    private readonly mode: Mode,
    private readonly ports: SessionPorts,
    isAtHand = false,
  ) {
    const referee = new Referee(game.match, (match) => this.keep(withMatch(this.game, match)));
    this.seats = SIDES.slice(0, game.players.length).map((side) => new Seat(referee.connect(side)));
    this.side = this.sideToPlay;
    // The first of two players takes the device with nothing to hide yet, unless a fleet was left half placed.
    const isOpenToView = isOver(game) || (hasToPlace(game.match, 0) && (isAtHand || !hasProgress(game)));
    this.activity = signal(
      this.needsHandover && !isOpenToView && !mode.fleetUse ? this.handover() : this.play(),
    );
    this.stopComputer = this.seatComputer();
  }

  close(): void {
    this.isClosed = true;
    this.stopComputer?.();
    this.endActivity();
    for (const seat of this.seats) seat.leave();
  }

  private get sideToPlay(): Side {
    const { game } = this;
    if (isOver(game) || !isSameDevice(game)) return leadSide(game);
    return SIDES.find((side) => hasToPlace(game.match, side)) ?? game.match.toMove;
  }

  private get needsHandover(): boolean {
    const { game } = this;
    return isSameDevice(game) && (isPlacing(game.match) || !game.isSideBySide);
  }

  private get seat(): Seat {
    return required(this.seats[this.side], 'seat');
  }

  private seatComputer(): (() => void) | undefined {
    const seat = computerOf(this.game) && this.seats[1];
    const { analyse } = this.ports.host;
    // Looked up for each shot, since its memory is settled only as the battle starts.
    return (
      seat &&
      playAsComputer(seat, (chart, shells) =>
        analyse('chooseAttack', required(computerOf(this.game), 'computer'), chart, shells),
      )
    );
  }

  /** A drag can outlive its screen. Whatever an ended session still asks for is refused. */
  private keep(next: Game): boolean {
    const stands = !this.isClosed && this.ports.keep(next, this.game);
    if (stands) this.game = next;
    return stands;
  }

  private keepNotes(notes: Notes): boolean {
    return this.keep({ ...this.game, notes });
  }

  private endActivity(): void {
    const activity = this.activity.peek();
    if ('close' in activity) activity.close();
  }

  private moveOn(): void {
    if (this.isClosed) return;
    this.endActivity();
    this.side = this.sideToPlay;
    this.activity.value = this.needsHandover ? this.handover() : this.play();
  }

  private handover(): Handover {
    const ready = (): void => {
      this.activity.value = this.play();
    };
    return {
      kind: 'handover',
      to: this.side,
      isPlacing: isPlacing(this.game.match),
      ready,
      playSideBySide: () => this.seatSideBySide(true),
    };
  }

  private seatSideBySide(isSideBySide: boolean): void {
    if (!isOver(this.game) && this.keep({ ...this.game, isSideBySide })) this.moveOn();
  }

  private play(): Playing {
    if (hasToPlace(this.game.match, this.side)) return this.placement();
    return isLedRules(this.game.match.rules) ? this.ledHunt() : this.battle();
  }

  private placement(): Placement {
    const { match, notes, seed } = this.game;
    const { draft = emptyDraft(match.rules), vertical = false } = notes;
    const placement: Placement = new Placement(
      match.rules,
      { draft, vertical },
      {
        cues: this.ports.cues,
        randomFor: (purpose) => randomFor(seed, `${purpose} of side ${this.side}`),
        keep: (arrangement) => this.activity.peek() === placement && this.keepNotes(arrangement),
        onDone: (fleet) => this.useFleet(placement, fleet),
      },
    );
    return placement;
  }

  private useFleet(placement: Placement, fleet: Fleet): void {
    const { host } = this.ports;
    const { fleetUse, beforeBattle } = this.mode;
    if (fleetUse) {
      // It stays on the board, where its owner can see what became of the ships that were left to chance.
      placement.setFleet(fleet);
      fleetUse.use(host, this.game, fleet);
    } else if (!beforeBattle || this.keep(beforeBattle(host, this.game))) {
      this.seat.act({ type: 'place', fleet });
      if (!hasToPlace(this.game.match, this.side)) this.moveOn();
    }
  }

  private cellsOf(field: CellsField, side: Side): readonly Cell[] {
    return this.game[field]?.[side] ?? [];
  }

  private keepCells(field: CellsField, side: Side, cells: readonly Cell[]): boolean {
    const bySide = SIDES.map((each) => (each === side ? cells : this.cellsOf(field, each)));
    return this.keep({ ...this.game, [field]: bySide });
  }

  private pencilPorts(): PencilPorts {
    const { side } = this;
    return {
      cues: this.ports.cues,
      pencilled: this.cellsOf('pencilled', side),
      keepPencilled: (cells) => this.keepCells('pencilled', side, cells),
    };
  }

  private ledHunt(): LedHunt {
    const { timer, host, reducesMotion } = this.ports;
    const row = isOver(this.game) ? null : (this.game.notes.row ?? null);
    const keepRow = (next: number | null): boolean => this.keepNotes(next === null ? {} : { row: next });
    return new LedHunt(this.seat, {
      ...this.pencilPorts(),
      timer,
      analyse: host.analyse,
      reducesMotion,
      row,
      keepRow,
      par: this.game.par,
      isContest: this.mode.isContest,
    });
  }

  private battle(): Battle {
    const { timer, pace, host } = this.ports;
    const { game, side } = this;
    const battle = new Battle(this.seat, {
      ...this.pencilPorts(),
      picked: this.cellsOf('picked', side),
      keepPicked: (cells) => this.keepCells('picked', side, cells),
      timer,
      pace,
      isAided: () => host.settings.value.sonarAids,
      analyse: host.analyse,
      par: game.par,
      isContest: this.mode.isContest,
      starTurns: game.starTurns,
      coach: (chart) => this.mode.coach?.(game, chart),
      isSameDevice: isSameDevice(game),
      celebration: celebrationFor(computerOf(game)?.level),
      endSideBySide: isSameDevice(game) && game.isSideBySide ? () => this.seatSideBySide(false) : undefined,
    });
    void battle.turnPassed.then(() => this.moveOn());
    return battle;
  }
}
