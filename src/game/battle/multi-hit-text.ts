import { lengthsAfloat } from '../../engine/board/shot-chart.ts';
import type { MatchView } from '../../engine/match/view.ts';
import { words } from '../../i18n/words.ts';

type Turn = Pick<MatchView['log'][number], 'board' | 'report'>;

/** Describes a salvo or a barrage with several hits, which a sentence about one ship would misreport. */
export function describeMultiHit({ board, report }: Turn): string | undefined {
  const { volley } = words.value.weapons;
  const hits = report.answers.filter(({ result }) => result !== 'water');
  if (hits.length < 2) return undefined;
  return volley[board](hits.length, hits.filter(({ result }) => result === 'sunk').length);
}

/** After the loss of a ship, adds that the player's salvo is now smaller. */
export function withSalvoLeft(message: string, { rules, own }: MatchView, { report }: Turn): string {
  const afloat = own ? lengthsAfloat(own.chart).length : 0;
  const hasShrunk = rules.hasSalvo && afloat > 0 && report.answers.some(({ result }) => result === 'sunk');
  return hasShrunk ? `${message}. ${words.value.weapons.salvoLeft(afloat)}` : message;
}
