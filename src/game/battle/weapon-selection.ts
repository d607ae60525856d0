import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals-core';
import { dequal } from 'dequal/lite';
import { type Attack, cellsOf, isAttack } from '../../engine/board/attacks.ts';
import type { Cell } from '../../engine/board/cells.ts';
import { stockLeft } from '../../engine/board/chart.ts';
import { unitOf, type Weapon } from '../../engine/board/rules.ts';
import { type Axis, aimedAt, footprintOf, type WeaponUse } from '../../engine/board/weapons.ts';
import { type MatchView, shellsOf } from '../../engine/match/view.ts';
import type { PlayContext } from '../game-source.ts';
import type { AimState } from './aim-state.ts';

/** What the next attack will be made with: a weapon, or the cells of a salvo. None of it is a move yet. */
export class WeaponSelection {
  readonly axis = signal<Axis>('row');
  private readonly chosen = signal<Weapon | null>(null);
  private readonly picked: Signal<readonly Cell[]>;
  private isSuggested = false;

  /** The last of a kind can be chosen again while it is in the air, and leaves the hand when it lands. */
  readonly weapon: ReadonlySignal<Weapon | null> = computed(() => {
    const weapon = this.chosen.value;
    return weapon && stockLeft(this.view.value.opponent.chart)[weapon] > 0 ? weapon : null;
  });

  readonly shells: ReadonlySignal<number> = computed(() => shellsOf(this.view.value));
  /** A salvo shrinks when a ship is lost, and the cells picked last give way. */
  readonly picks: ReadonlySignal<readonly Cell[]> = computed(() =>
    this.picked.value
      .filter((cell) => this.view.value.opponent.chart.marks[cell] === 'unknown')
      .slice(0, this.shells.value),
  );
  /** The cells of an attack that has been made, and that a far referee has yet to answer. */
  readonly sent: ReadonlySignal<readonly Cell[]> = computed(() => {
    const action = this.context.pendingAction?.();
    return action && isAttack(action.type) ? cellsOf(this.view.value.rules, action as Attack) : [];
  });
  readonly footprint: ReadonlySignal<readonly Cell[]> = computed(() => {
    const use = this.useAt(this.aimState.aim.value);
    return use ? footprintOf(this.view.value.rules, use) : [];
  });

  constructor(
    private readonly view: ReadonlySignal<MatchView>,
    private readonly aimState: AimState,
    private readonly context: Pick<PlayContext, 'drafts' | 'pendingAction'>,
  ) {
    this.picked = signal(context.drafts.read().picked ?? []);
  }

  /** The weapon in hand, pointed at a cell. */
  useAt(cell: Cell | null): WeaponUse | undefined {
    const weapon = this.weapon.value;
    return weapon && cell !== null
      ? aimedAt(this.view.value.rules.size, weapon, cell, this.axis.value)
      : undefined;
  }

  /** Chosen again, a weapon is put back, but a torpedo first turns from its row to its column. */
  choose(weapon: Weapon): void {
    const isInHand = this.weapon.value === weapon;
    const turns = isInHand && weapon === 'torpedo' && this.axis.value === 'row';
    this.isSuggested = false;
    batch(() => {
      this.axis.value = turns ? 'col' : 'row';
      this.chosen.value = isInHand && !turns ? null : weapon;
      if (!turns) this.aimState.lower();
    });
  }

  toggle(cell: Cell): void {
    const picks = this.picks.value;
    this.setPicks(picks.includes(cell) ? picks.filter((each) => each !== cell) : [...picks, cell]);
  }

  /** Makes an attack ready, so that only Fire is left to press. */
  take(attack: Attack): void {
    const { rules } = this.view.value;
    batch(() => {
      this.putDown();
      if (attack.type === 'fire') {
        const cell = this.cellToArm(attack.cells);
        if (rules.hasSalvo) this.setPicks(attack.cells);
        if (cell !== null) this.aimState.arm(cell);
        return;
      }
      this.isSuggested = true;
      this.chosen.value = attack.type;
      if (attack.type === 'torpedo') this.axis.value = attack.axis;
      this.aimState.arm(footprintOf(rules, attack)[0] ?? 0);
    });
  }

  /** Whether things are as `take` left them. */
  holds(attack: Attack): boolean {
    const armed = this.aimState.armed.value;
    if (attack.type !== 'fire') return dequal(attack, this.useAt(armed));
    const picks = this.view.value.rules.hasSalvo ? attack.cells : [];
    return !this.weapon.value && armed === this.cellToArm(attack.cells) && dequal(picks, this.picks.value);
  }

  /** Puts back a weapon that `take` made ready, and that the player never chose. */
  declineSuggestion(): void {
    if (this.isSuggested) this.putDown();
  }

  putDown(): void {
    this.isSuggested = false;
    batch(() => {
      this.chosen.value = null;
      this.setPicks([]);
      this.aimState.lower();
    });
  }

  private setPicks(cells: readonly Cell[]): void {
    if (dequal(cells, this.picked.peek())) return;
    if (this.context.drafts.write({ picked: cells })) this.picked.value = cells;
  }

  /** A single shell waits in the sights only where there is a Fire button to send it. */
  private cellToArm([cell]: readonly Cell[]): Cell | null {
    const { rules } = this.view.value;
    return unitOf(rules) === 'turns' && !rules.hasSalvo ? (cell ?? null) : null;
  }
}
