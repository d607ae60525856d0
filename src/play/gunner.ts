import type { ReadonlySignal } from '@preact/signals-core';
import { dequal } from 'dequal/lite';
import { type MatchView, mayFire } from '../engine/match/view.ts';
import { type Attack, type AttackRefusal, refusalAt, refusalOf, shellAt } from '../engine/sea/attacks.ts';
import { type Cell, positionOf } from '../engine/sea/cells.ts';
import { distanceAt, stockLeft } from '../engine/sea/chart.ts';
import type { Weapon } from '../engine/sea/rules.ts';
import type { Seat } from '../referee/seat.ts';
import { Armament, type PickPorts } from './armament.ts';
import type { Cues } from './cues.ts';
import { appliesUnder } from './intents.ts';
import { type Order, Orders } from './orders.ts';
import type { Playback } from './playback.ts';
import { Sights } from './sights.ts';

export interface GunnerPorts extends PickPorts {
  readonly cues: Cues;
  readonly isShared: boolean;
  /** The other side may take days over its turn, so no shot is kept waiting for the next one. */
  readonly isFar?: boolean;
}

/** Turns a player's aiming into orders, and says why wherever it cannot. */
export class Gunner {
  readonly sights = new Sights();
  readonly armament: Armament;
  readonly orders: Orders;
  private readonly view: ReadonlySignal<MatchView>;

  constructor(
    private readonly seat: Seat,
    private readonly playback: Playback,
    private readonly ports: GunnerPorts,
  ) {
    this.view = playback.view;
    this.armament = new Armament(this.view, this.sights, {
      picked: ports.picked,
      unanswered: ports.unanswered,
      // A finished game is never stored again.
      keepPicked: (cells) => seat.view.outcome !== null || (ports.keepPicked?.(cells) ?? true),
    });
    this.orders = new Orders(seat, {
      isAllShown: () => playback.isCaughtUp,
      onOvertaken: (attack, refusal) => this.giveBack(attack, refusal),
    });
  }

  /** Nothing that one player asks for may happen on the other's turn, or hurry the last sinking. */
  get takesOrders(): boolean {
    const { isShared, isFar } = this.ports;
    return isShared || isFar ? mayFire(this.seat.view) : !this.seat.view.outcome;
  }

  /** A tap on a sonar number shows its ring. Elsewhere it fires, or if `asksTwice`, aims first. */
  tap(cell: Cell, asksTwice: boolean): void {
    const { sights, armament } = this;
    const { enemy, rules } = this.view.value;
    const use = armament.useAt(cell);
    // The second half of a double tap.
    if (!use && this.orders.underWay.some(({ at }) => at === cell)) return;
    if (use) {
      // A finger has not seen what the weapon covers, as a mouse or the keys have.
      if (dequal(use, armament.useAt(sights.aim.value))) this.attack(use, cell);
      else sights.arm(cell);
    } else if (distanceAt(enemy.chart, cell)) sights.consult(cell);
    else if (rules.hasSalvo) this.pick(cell);
    else if (asksTwice && enemy.chart.marks[cell] === 'unknown' && sights.armed.value !== cell)
      sights.arm(cell);
    else this.attack(shellAt(cell), cell);
  }

  /** Nobody types a cell twice by a slip of the finger, so unlike a double tap, a second shell there is refused. */
  typeCell(cell: Cell): void {
    this.armament.declineSuggestion();
    const use = this.armament.useAt(cell);
    if (use) this.attack(use);
    else if (this.view.value.rules.hasSalvo) this.pick(cell);
    else if (this.isShelled(cell)) this.refuse(shellAt(cell), 'already-shot');
    else this.attack(shellAt(cell), cell);
  }

  choose(weapon: Weapon): void {
    const { chart } = this.view.value.enemy;
    if (stockLeft(chart)[weapon] === 0) this.refuseWeapon(weapon);
    else {
      this.armament.choose(weapon);
      this.ports.cues.emit({ type: 'lift' });
    }
  }

  /** Sends what has been made ready. */
  fire(): void {
    const { armament, sights } = this;
    const aim = sights.aim.value;
    const { rules } = this.view.value;
    if (!appliesUnder(rules, 'fire')) this.ports.cues.refuse({ code: 'not-now' });
    else if (rules.hasSalvo && !armament.weapon.value) {
      const cells = armament.picks.value;
      if (cells.length > 0 || this.orders.underWay.length === 0) this.attack({ type: 'fire', cells });
    } else if (aim !== null) this.attack(armament.useAt(aim) ?? shellAt(aim), aim);
    else if (this.orders.underWay.length === 0) this.ports.cues.refuse({ code: 'aim-first' });
  }

  /** Orders an attack. It cuts short whatever is being shown, and is made on the viewer's next turn. */
  attack(attack: Attack, at?: Cell): void {
    const { seat, armament } = this;
    const { cues, isFar } = this.ports;
    if (this.playback.phase.value === 'results') cues.refuse({ code: 'game-over' });
    if (seat.view.outcome) return;
    const refusal = refusalOf(this.view.value.enemy.chart, attack, armament.shells.value);
    if (this.ports.unanswered?.()) cues.refuse({ code: 'still-sending' });
    else if (refusal) this.refuse(attack, refusal);
    else if (this.takesOrders) {
      armament.putDown();
      this.order({ attack, at });
    } else if (isFar) cues.refuse({ code: seat.view.fleetsToPlace > 0 ? 'still-placing' : 'not-your-turn' });
  }

  order(order: Order): void {
    if (!this.takesOrders) return;
    this.sights.lower();
    this.playback.hurry();
    this.orders.add(order);
  }

  private isShelled(cell: Cell): boolean {
    return this.orders.underWay.some(({ attack }) => attack.type === 'fire' && attack.cells.includes(cell));
  }

  private pick(cell: Cell): void {
    const { picks, shells } = this.armament;
    const refusal = refusalAt(this.view.value.enemy.chart, cell) ?? (this.isShelled(cell) && 'already-shot');
    if (this.ports.unanswered?.()) this.ports.cues.refuse({ code: 'still-sending' });
    else if (refusal) this.refuse(shellAt(cell), refusal);
    else if (picks.value.length === shells.value && !picks.value.includes(cell))
      this.ports.cues.refuse({ code: 'salvo-full', shells: shells.value });
    else {
      this.armament.toggle(cell);
      this.ports.cues.emit({ type: 'lift' });
    }
  }

  /** A shell's cell was marked meanwhile, which the player could not know. Anything more took thought, and is kept. */
  private giveBack(attack: Attack, refusal: AttackRefusal): void {
    if (attack.type !== 'fire') this.refuse(attack, refusal);
    else if (this.view.value.rules.hasSalvo) {
      this.armament.take(attack);
      this.ports.cues.refuse({ code: 'salvo-changed' });
    }
  }

  private refuseWeapon(weapon: Weapon): void {
    this.ports.cues.refuse({
      code: this.view.value.rules.weapons?.[weapon] ? 'none-left' : 'not-stocked',
      weapon,
    });
  }

  private refuse(attack: Attack, code: AttackRefusal): void {
    const { cues } = this.ports;
    const { size } = this.view.value.rules;
    if (attack.type !== 'fire') {
      if (code === 'none-left') this.refuseWeapon(attack.type);
      else cues.refuse({ code: 'nothing-in-reach', weapon: attack.type });
    } else if (code === 'wrong-count')
      cues.refuse({ code: 'salvo-short', missing: this.armament.shells.value - attack.cells.length });
    else if (code !== 'none-left' && code !== 'nothing-in-reach')
      cues.refuse({ code, position: positionOf(size, attack.cells[0] ?? 0), size });
  }
}
