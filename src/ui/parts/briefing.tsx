import type { JSX } from 'preact';
import type { OpenGame } from '../../app/open-game.ts';
import type { Rules } from '../../engine/sea/rules.ts';
import { words } from '../../i18n/words.ts';

/** The one rule that a newcomer most needs. */
function ruleOf({ hasSonar, shipsMayTouch, hidesSinkings }: Rules): string {
  const { rules, led } = words.value;
  if (hidesSinkings) return led.rules;
  return hasSonar ? rules.sonar : shipsMayTouch ? rules.touching : rules.apart;
}

/** What a puzzle is, what to do and the rule in a line. It lies beside the board, and needs no tap. */
export function Briefing({
  game,
  rules,
}: {
  readonly game: OpenGame;
  readonly rules: Rules;
}): JSX.Element | null {
  const briefing = game.briefing();
  if (!briefing) return null;
  return (
    <section class="briefing">
      <h2>{briefing.title}</h2>
      <p>{briefing.goal}</p>
      <p class="rule">{ruleOf(rules)}</p>
    </section>
  );
}
