import type { JSX } from 'preact';
import { type JudgedShot, reckon } from '../../engine/advice/reckoning.ts';
import type { Rules } from '../../engine/sea/rules.ts';
import { explainBest, explainMistake } from '../../i18n/advice.ts';
import { nameOfCell } from '../../i18n/cells.ts';
import { formatChance, formatNumber, words } from '../../i18n/words.ts';
import type { Review } from '../../play/review.ts';
import { describeAnswer } from '../board/faces.ts';
import { Button } from '../parts/button.tsx';
import { Legend } from '../parts/legend.tsx';
import { LuckChart } from '../parts/luck-chart.tsx';

function tellShot(rules: Rules, shot: JudgedShot): string {
  const { review } = words.value;
  const { grade, chance, hint } = shot;
  if (grade === 'sure') return review.grades.sure;
  if (grade === 'best') return review.grades.best(formatChance(chance));
  if (grade === 'wasted') return explainMistake(rules, shot);
  return `${review.chance(formatChance(chance))} ${explainBest(rules, hint)}`;
}

function tellGame(shots: readonly JudgedShot[]): string {
  const { review } = words.value;
  if (shots.length === 0) return review.noShots;
  const { hits, expected, luck, goodShots } = reckon(shots);
  const tally = review.tally(hits.at(-1) ?? 0, formatNumber(Math.round((expected.at(-1) ?? 0) * 10) / 10));
  return `${review.luck[luck]} ${tally} ${review.goodShots(goodShots, shots.length)}`;
}

/** The whole game under a scrubber, with the odds of each shot and the run of luck. */
export function EveryShot({ review }: { readonly review: Review }): JSX.Element {
  const text = words.value.review;
  const { rules } = review;
  const [step, shotCount, verdicts, answer] = [
    review.step.value,
    review.shotCount.value,
    review.verdicts.value,
    review.answer.value,
  ];
  const [verdict, isJudged] = [verdicts[step], verdicts.length === shotCount];
  return (
    <>
      <div class="findings has-chart">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: text that scrolls must be reachable by keyboard */}
        <div class="told" tabIndex={0}>
          <p class="of-shot" aria-live="polite">
            <b>
              {answer
                ? text.shot(step + 1, `${nameOfCell(rules, answer.cell)}: ${describeAnswer(answer)}`)
                : text.end}
            </b>{' '}
            {verdict ? tellShot(rules, verdict) : isJudged && tellGame(verdicts)}
          </p>
          {!isJudged && <progress aria-label={text.working} value={verdicts.length} max={shotCount} />}
        </div>
        <LuckChart reckoning={reckon(verdicts)} shotCount={shotCount} step={step} />
        <Legend aids={review.aids.value} shot={text.legend.fired} />
      </div>
      <div class="scrubber">
        <Button
          look="bare"
          icon="back"
          label={text.previous}
          isIdle={step === 0}
          onPress={() => review.seek(step - 1)}
        />
        <input
          type="range"
          aria-label={text.scrub}
          data-first-focus
          max={shotCount}
          value={step}
          onInput={({ currentTarget }) => review.seek(currentTarget.valueAsNumber)}
        />
        <Button
          look="bare"
          icon="play"
          label={text.next}
          isIdle={!answer}
          onPress={() => review.seek(step + 1)}
        />
      </div>
    </>
  );
}
