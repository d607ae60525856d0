import { LED_RULES } from '../../engine/device.ts';
import { explainHint, judgeAgainstPar } from '../../i18n/describe.ts';
import { words } from '../../i18n/words.ts';
import type { Toy } from '../../play/toy.ts';
import type { StatusText } from '../parts/status.tsx';

export function ledStatus({ view, record, adviser }: Toy, isNewBest: boolean): StatusText {
  const { status, led, results } = words.value;
  const { outcome, row, cellsLeft } = view.value;
  const { shots, par, hints } = record;
  if (outcome) {
    const won = par ? judgeAgainstPar(shots.length, par) : led.won(shots.length);
    const remarks = [
      outcome === 'victory' ? won : led.lost(cellsLeft),
      isNewBest && results.newBest,
      hints.length > 0 && results.assisted,
    ];
    return {
      headline: status[outcome],
      detail: remarks.filter(Boolean).join(' · '),
      tone: outcome === 'victory' ? 'won' : 'lost',
    };
  }
  if (row !== null) return { headline: status.chooseColumn, detail: led.rowChosen(row), tone: 'half' };
  const hint = adviser.hint.value;
  if (hint) return { headline: status.chooseRow, detail: explainHint(LED_RULES.size, hint), tone: 'ours' };
  const detail = par ? words.value.battle.ofPar(shots.length, par) : led.pressAButton;
  return { headline: status.chooseRow, detail, tone: 'ours', isQuiet: shots.length > 0 };
}
