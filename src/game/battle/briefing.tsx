import type { JSX } from 'preact';
import type { OpenGame } from '../../app/open-game.ts';
import { type Chart, isFleetSunk } from '../../engine/sea/chart.ts';
import { pingsOf } from '../../engine/sea/reading.ts';
import type { Rules } from '../../engine/sea/rules.ts';
import { words } from '../../i18n/words.ts';

/** By then the goal has been read, and the rings are hard to tell apart. */
const PINGS_BEFORE_TIP = 3;

/** The one rule that a newcomer most needs. */
function ruleOf({ hasSonar, shipsMayTouch, hidesSinkings }: Rules): string {
  const { rules } = words.value;
  if (hidesSinkings) return rules.submarines;
  return hasSonar ? rules.sonar : shipsMayTouch ? rules.touching : rules.apart;
}

/** What a puzzle is, what to do and the rule in a line. It lies beside the board, and needs no tap. */
export function Briefing({
  game,
  chart,
  isAssisted = false,
}: {
  readonly game: OpenGame;
  readonly chart: Chart;
  readonly isAssisted?: boolean;
}): JSX.Element | null {
  const briefing = game.briefing();
  if (!briefing) return null;
  const hasRings = pingsOf(chart).length >= PINGS_BEFORE_TIP;
  const isPastPar = game.par !== undefined && chart.reports.length >= game.par && !isFleetSunk(chart);
  const { rules, results } = words.value;
  return (
    <section class="briefing">
      <h2>{briefing.title}</h2>
      <p>{(isPastPar && briefing.pastPar) || (hasRings ? rules.tip : briefing.goal)}</p>
      {!briefing.tellsRule && <p class="rule">{ruleOf(chart.rules)}</p>}
      {game.almanac && <p class="footnote">* {isAssisted ? results.hintPaid : results.hintCost}</p>}
    </section>
  );
}
