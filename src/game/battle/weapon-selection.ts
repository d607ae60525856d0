import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals-core';
import { dequal } from 'dequal/lite';
import { type Attack, cellsOf, isAttack } from '../../engine/board/attacks.ts';
import type { Cell } from '../../engine/board/cells.ts';
import { unitOf, type Weapon } from '../../engine/board/rules.ts';
import { stockLeft } from '../../engine/board/shot-chart.ts';
import { type Axis, aimedAt, footprintOf, type WeaponUse } from '../../engine/board/weapons.ts';
import { type MatchView, shellsOf } from '../../engine/match/view.ts';
import type { PlayContext } from '../game-source.ts';
import type { AimState } from './aim-state.ts';

/** The weapon, or the cells of the salvo, that the player has selected for the next attack. */
export class WeaponSelection {
  readonly axis = signal<Axis>('row');
  private readonly chosen = signal<Weapon | null>(null);
  private readonly picked: Signal<readonly Cell[]>;
  private isSuggested = false;

  /** The last weapon of a kind can be chosen again while it is in the air. It is deselected when it lands. */
  readonly weapon: ReadonlySignal<Weapon | null> = computed(() => {
    const weapon = this.chosen.value;
    return weapon && stockLeft(this.view.value.opponent.chart)[weapon] > 0 ? weapon : null;
  });

  readonly shells: ReadonlySignal<number> = computed(() => shellsOf(this.view.value));
  /** A salvo shrinks when a ship is lost, and then the cells picked last are dropped. */
  readonly picks: ReadonlySignal<readonly Cell[]> = computed(() =>
    this.picked.value
      .filter((cell) => this.view.value.opponent.chart.marks[cell] === 'unknown')
      .slice(0, this.shells.value),
  );
  /** The cells of an attack that the server has yet to answer. */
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

  useAt(cell: Cell | null): WeaponUse | undefined {
    const weapon = this.weapon.value;
    return weapon && cell !== null
      ? aimedAt(this.view.value.rules.size, weapon, cell, this.axis.value)
      : undefined;
  }

  /** Choosing a weapon again deselects it, except that a torpedo first turns from a row to a column. */
  choose(weapon: Weapon): void {
    const isSelected = this.weapon.value === weapon;
    const turns = isSelected && weapon === 'torpedo' && this.axis.value === 'row';
    this.isSuggested = false;
    batch(() => {
      this.axis.value = turns ? 'col' : 'row';
      this.chosen.value = isSelected && !turns ? null : weapon;
      if (!turns) this.aimState.clear();
    });
  }

  toggle(cell: Cell): void {
    const picks = this.picks.value;
    this.setPicks(picks.includes(cell) ? picks.filter((each) => each !== cell) : [...picks, cell]);
  }

  /** Selects and aims an attack, so that the player only has to press Fire. */
  prepare(attack: Attack): void {
    const { rules } = this.view.value;
    batch(() => {
      this.clear();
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

  /** Whether the selection is still as `prepare` left it for this attack. */
  isPrepared(attack: Attack): boolean {
    const armed = this.aimState.armed.value;
    if (attack.type !== 'fire') return dequal(attack, this.useAt(armed));
    const picks = this.view.value.rules.hasSalvo ? attack.cells : [];
    return !this.weapon.value && armed === this.cellToArm(attack.cells) && dequal(picks, this.picks.value);
  }

  /** Deselects a weapon that a hint selected, and that the player never chose. */
  declineSuggestion(): void {
    if (this.isSuggested) this.clear();
  }

  clear(): void {
    this.isSuggested = false;
    batch(() => {
      this.chosen.value = null;
      this.setPicks([]);
      this.aimState.clear();
    });
  }

  private setPicks(cells: readonly Cell[]): void {
    if (dequal(cells, this.picked.peek())) return;
    if (this.context.drafts.write({ picked: cells })) this.picked.value = cells;
  }

  /** A single shell is aimed in advance only under rules that have a Fire button. */
  private cellToArm([cell]: readonly Cell[]): Cell | null {
    const { rules } = this.view.value;
    return unitOf(rules) === 'turns' && !rules.hasSalvo ? (cell ?? null) : null;
  }
}
