import type { JSX } from 'preact';
import { WEAPONS } from '../../engine/board/rules.ts';
import { stockLeft } from '../../engine/board/shot-chart.ts';
import { mayFire } from '../../engine/match/view.ts';
import { capitalised } from '../../i18n/format.ts';
import { words } from '../../i18n/words.ts';
import { Button } from '../../ui/controls/button.tsx';
import type { BattleProps } from '../screen-slots.ts';
import './weapon-bar.css';

/** Returns a keyboard user's focus to the board. */
function returnToBoard(): void {
  if (document.activeElement?.matches('.arms :focus-visible'))
    document.querySelector<HTMLElement>('.grid.is-live [tabindex="0"]')?.focus();
}

export function WeaponBar({ battle, game }: BattleProps): JSX.Element {
  const text = words.value.weapons;
  const { rules, opponent } = battle.view.value;
  const { weapon: selected, axis, picks, shells, sent } = battle.weaponSelection;
  const stock = stockLeft(opponent.chart);
  const isSalvo = rules.hasSalvo && !selected.value;
  const isReady = isSalvo ? picks.value.length === shells.value : battle.aimState.armed.value !== null;
  const press = (type: 'fire' | (typeof WEAPONS)[number]): void => {
    game.session.dispatch({ type });
    returnToBoard();
  };
  return (
    <div class="arms">
      {WEAPONS.filter((weapon) => rules.weapons?.[weapon]).map((weapon) => (
        <Button
          key={weapon}
          look="tool"
          class={weapon === selected.value && axis.value === 'col' ? 'is-turned' : undefined}
          icon={weapon}
          label={capitalised(text.names[weapon])}
          name={text.left(capitalised(text.names[weapon]), stock[weapon])}
          count={stock[weapon]}
          pressed={weapon === selected.value}
          isIdle={stock[weapon] === 0}
          onPress={() => press(weapon)}
        />
      ))}
      <Button
        look={isReady && mayFire(battle.view.value) ? 'main' : 'plain'}
        class="fire"
        label={text.fire}
        count={isSalvo ? `${picks.value.length || sent.value.length}/${shells.value}` : undefined}
        onPress={() => press('fire')}
      />
    </div>
  );
}
