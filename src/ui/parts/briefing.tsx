import type { JSX } from 'preact';
import type { OpenGame } from '../../app/open-game.ts';
import type { Chart } from '../../engine/sea/chart.ts';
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
}: {
  readonly game: OpenGame;
  readonly chart: Chart;
}): JSX.Element | null {
  const briefing = game.briefing();
  if (!briefing) return null;
  const hasRings = pingsOf(chart).length >= PINGS_BEFORE_TIP;
  return (
    <section class="briefing">
      <h2>{briefing.title}</h2>
      <p>{hasRings ? words.value.rules.tip : briefing.goal}</p>
      {!briefing.tellsRule && <p class="rule">{ruleOf(chart.rules)}</p>}
      {game.almanac && <p class="footnote">* {words.value.results.hintCost}</p>}
    </section>
  );
}
