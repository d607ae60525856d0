import type { OpenGame } from '../../app/open-game.ts';
import { LED_RULES } from '../../engine/led/led-board.ts';
import { positionOf } from '../../engine/sea/cells.ts';
import { explainHint } from '../../game/aids/hint-text.ts';
import type { StatusText } from '../../game/status.tsx';
import { judgeAgainstPar, words } from '../../i18n/words.ts';
import type { LedHunt } from './led-hunt.ts';

export function ledStatus(
  { view, hintState, aim, isAssisted, result }: LedHunt,
  { par, isNewBest, verdict }: OpenGame,
): StatusText {
  const { status, led, results } = words.value;
  const { outcome, row, cellsLeft, chart } = view.value;
  const shots = chart.answers;
  if (result) {
    const won = par ? judgeAgainstPar(chart.rules, shots.length, par) : led.won(shots.length);
    const remarks = [
      outcome === 'victory' ? won : led.lost(cellsLeft),
      verdict(),
      isNewBest() && results.newBest,
      isAssisted && results.assisted,
    ];
    return { headline: status[result], detail: remarks.filter(Boolean).join(' · '), tone: result };
  }
  const hint = hintState.hint.value;
  if (row !== null) {
    const isHinted = hint && positionOf(LED_RULES.size, hint.cell).row === row;
    const detail = isHinted ? explainHint(LED_RULES, hint) : led.rowChosen(row);
    return { headline: status.chooseColumn, detail, tone: 'half' };
  }
  if (aim.value !== null) return { headline: status.chooseRow, detail: status.tapAgain, tone: 'half' };
  if (hint) return { headline: status.chooseRow, detail: explainHint(LED_RULES, hint), tone: 'ours' };
  const detail = par ? words.value.battle.ofPar(shots.length, par) : led.pressAButton;
  return { headline: status.chooseRow, detail, tone: 'ours', isQuiet: shots.length > 0 };
}
