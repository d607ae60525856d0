import type { ReadonlySignal } from '@preact/signals-core';
import { dequal } from 'dequal/lite';
import {
  type Attack,
  type AttackRefusal,
  refusalAt,
  refusalOf,
  shellAt,
} from '../../engine/board/attacks.ts';
import { type Cell, positionOf } from '../../engine/board/cells.ts';
import type { Weapon } from '../../engine/board/rules.ts';
import { distanceAt, stockLeft } from '../../engine/board/shot-chart.ts';
import { type MatchView, mayFire } from '../../engine/match/view.ts';
import type { Seat } from '../../referee/seat.ts';
import { appliesUnder } from '../commands/command-table.ts';
import type { PlayContext } from '../game-source.ts';
import type { Playback } from '../playback/playback.ts';
import { ActionQueue, type QueuedAction } from './action-queue.ts';
import { AimState } from './aim-state.ts';
import { WeaponSelection } from './weapon-selection.ts';

/** Turns the player's aiming into queued attacks, and explains each refusal. */
export class FireController {
  readonly aimState = new AimState();
  readonly weaponSelection: WeaponSelection;
  readonly queue: ActionQueue;
  private readonly view: ReadonlySignal<MatchView>;

  constructor(
    private readonly seat: Seat,
    private readonly playback: Playback,
    private readonly context: PlayContext,
  ) {
    const { drafts } = context;
    this.view = playback.view;
    this.weaponSelection = new WeaponSelection(this.view, this.aimState, {
      ...context,
      // A finished game is never stored again.
      drafts: { ...drafts, write: (changes) => seat.view.outcome !== null || drafts.write(changes) },
    });
    this.queue = new ActionQueue(seat, {
      isCaughtUp: () => playback.isCaughtUp,
      onInvalidated: (attack, refusal) => this.onInvalidated(attack, refusal),
    });
  }

  /** Against a person, nothing is queued during their turn. Input after the end must not hurry the last sinking. */
  get acceptsActions(): boolean {
    const { isSameDevice, isRemote } = this.context;
    return isSameDevice || isRemote ? mayFire(this.seat.view) : !this.seat.view.outcome;
  }

  /** A tap on a sonar number shows its ring. Any other tap fires, or with `aimsFirst` only aims the first time. */
  tap(cell: Cell, aimsFirst: boolean): void {
    const { aimState, weaponSelection } = this;
    const { opponent, rules } = this.view.value;
    const use = weaponSelection.useAt(cell);
    // Ignore the second tap of a double tap.
    if (!use && this.queue.inFlight.some(({ at }) => at === cell)) return;
    if (use) {
      // A mouse or the keys have already shown what the weapon covers. A finger needs a first tap for that.
      if (dequal(use, weaponSelection.useAt(aimState.aim.value))) this.attack(use, cell);
      else aimState.arm(cell);
    } else if (distanceAt(opponent.chart, cell)) aimState.selectPing(cell);
    else if (rules.hasSalvo) this.pick(cell);
    else if (aimsFirst && opponent.chart.marks[cell] === 'unknown' && aimState.armed.value !== cell)
      aimState.arm(cell);
    else this.attack(shellAt(cell), cell);
  }

  /** A cell is never typed twice by accident, so a repeat is refused, where a double tap would be ignored. */
  typeCell(cell: Cell): void {
    this.weaponSelection.declineSuggestion();
    const use = this.weaponSelection.useAt(cell);
    if (use) this.attack(use);
    else if (this.view.value.rules.hasSalvo) this.pick(cell);
    else if (this.isShotInFlight(cell)) this.refuse(shellAt(cell), 'already-shot');
    else this.attack(shellAt(cell), cell);
  }

  choose(weapon: Weapon): void {
    const { chart } = this.view.value.opponent;
    if (stockLeft(chart)[weapon] === 0) this.refuseWeapon(weapon);
    else {
      this.weaponSelection.choose(weapon);
      this.context.cues.emit({ type: 'lift' });
    }
  }

  fire(): void {
    const { weaponSelection, aimState } = this;
    const aim = aimState.aim.value;
    const { rules } = this.view.value;
    if (!appliesUnder(rules, 'fire')) this.context.cues.refuse({ code: 'not-now' });
    else if (rules.hasSalvo && !weaponSelection.weapon.value) {
      const cells = weaponSelection.picks.value;
      if (cells.length > 0 || this.queue.inFlight.length === 0) this.attack({ type: 'fire', cells });
    } else if (aim !== null) this.attack(weaponSelection.useAt(aim) ?? shellAt(aim), aim);
    else if (this.queue.inFlight.length === 0) this.context.cues.refuse({ code: 'aim-first' });
  }

  /** Queues an attack for the viewer's next turn, and cuts the current animation short. */
  attack(attack: Attack, at?: Cell): void {
    const { seat, weaponSelection } = this;
    const { cues, isRemote } = this.context;
    if (this.playback.phase.value === 'results') cues.refuse({ code: 'game-over' });
    if (seat.view.outcome) return;
    const refusal = refusalOf(this.view.value.opponent.chart, attack, weaponSelection.shells.value);
    if (this.context.pendingAction?.()) cues.refuse({ code: 'still-sending' });
    else if (refusal) this.refuse(attack, refusal);
    else if (this.acceptsActions) {
      weaponSelection.clear();
      this.enqueue({ attack, at });
    } else if (isRemote)
      cues.refuse({ code: seat.view.fleetsToPlace > 0 ? 'still-placing' : 'not-your-turn' });
  }

  enqueue(action: QueuedAction): void {
    if (!this.acceptsActions) return;
    this.aimState.clear();
    this.playback.hurry();
    this.queue.add(action);
  }

  private isShotInFlight(cell: Cell): boolean {
    return this.queue.inFlight.some(({ attack }) => attack.type === 'fire' && attack.cells.includes(cell));
  }

  private pick(cell: Cell): void {
    const { picks, shells } = this.weaponSelection;
    const refusal =
      refusalAt(this.view.value.opponent.chart, cell) ?? (this.isShotInFlight(cell) && 'already-shot');
    if (this.context.pendingAction?.()) this.context.cues.refuse({ code: 'still-sending' });
    else if (refusal) this.refuse(shellAt(cell), refusal);
    else if (picks.value.length === shells.value && !picks.value.includes(cell))
      this.context.cues.refuse({ code: 'salvo-full', shells: shells.value });
    else {
      this.weaponSelection.toggle(cell);
      this.context.cues.emit({ type: 'lift' });
    }
  }

  /** An invalid single shell is dropped silently, as the player could not know. A salvo is restored for editing. */
  private onInvalidated(attack: Attack, refusal: AttackRefusal): void {
    if (attack.type !== 'fire') this.refuse(attack, refusal);
    else if (this.view.value.rules.hasSalvo) {
      this.weaponSelection.prepare(attack);
      this.context.cues.refuse({ code: 'salvo-changed' });
    }
  }

  private refuseWeapon(weapon: Weapon): void {
    this.context.cues.refuse({
      code: this.view.value.rules.weapons?.[weapon] ? 'none-left' : 'not-stocked',
      weapon,
    });
  }

  private refuse(attack: Attack, code: AttackRefusal): void {
    const { cues } = this.context;
    const { size } = this.view.value.rules;
    if (attack.type !== 'fire') {
      if (code === 'none-left') this.refuseWeapon(attack.type);
      else cues.refuse({ code: 'nothing-in-reach', weapon: attack.type });
    } else if (code === 'wrong-count')
      cues.refuse({ code: 'salvo-short', missing: this.weaponSelection.shells.value - attack.cells.length });
    else if (code !== 'none-left' && code !== 'nothing-in-reach')
      cues.refuse({ code, position: positionOf(size, attack.cells[0] ?? 0), size });
  }
}
