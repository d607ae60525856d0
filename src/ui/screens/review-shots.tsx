import type { JSX } from 'preact';
import { type JudgedShot, reckon } from '../../engine/advice/reckoning.ts';
import { isOneShell } from '../../engine/sea/attacks.ts';
import type { Cell } from '../../engine/sea/cells.ts';
import type { Report } from '../../engine/sea/chart.ts';
import { type Rules, unitOf } from '../../engine/sea/rules.ts';
import { explainBest, explainMistake } from '../../i18n/advice.ts';
import { nameOfCell, nameOfUse } from '../../i18n/cells.ts';
import { formatChance, formatNumber, spentUnder, words } from '../../i18n/words.ts';
import type { Review } from '../../play/review.ts';
import { describeReport } from '../board/faces.ts';
import { Button } from '../parts/button.tsx';
import { Legend } from '../parts/legend.tsx';
import { LuckChart } from '../parts/luck-chart.tsx';

function tellShot(rules: Rules, shot: JudgedShot): string {
  const { review, weapons } = words.value;
  const { attack, grade, chance, hint } = shot;
  if (!isOneShell(attack)) {
    if (grade === 'best') return weapons.review.good;
    const firedAt = attack.type === 'fire' ? `${review.firedAt(nameOfCell(rules, shot.cell))} ` : '';
    return `${grade === 'fair' ? weapons.review.fair : firedAt + explainMistake(rules, shot)} ${explainBest(rules, hint)}`;
  }
  if (grade === 'best' && hint.attack.type !== 'fire')
    return `${review.chance(formatChance(chance))} ${explainBest(rules, hint)}`;
  if (grade === 'sure') return review.grades.sure;
  if (grade === 'best') return review.grades.best(formatChance(chance));
  if (grade === 'wasted') return explainMistake(rules, shot);
  return `${review.chance(formatChance(chance))} ${explainBest(rules, hint)}`;
}

function nameTurn(rules: Rules, report: Report, number: number): string {
  const { review, weapons } = words.value;
  const nameOf = (cell: Cell): string => nameOfCell(rules, cell);
  const { weapon, answers } = report;
  const attack = weapon
    ? nameOfUse(rules, weapon)
    : answers.length > 1
      ? weapons.salvo
      : nameOf(answers[0]?.cell ?? 0);
  return (unitOf(rules) === 'turns' ? weapons.review.turn : review.shot)(
    number,
    `${attack}: ${describeReport(report, nameOf)}`,
  );
}

function tellGame(rules: Rules, shots: readonly JudgedShot[]): string {
  const { review } = words.value;
  if (shots.length === 0) return review.noShots;
  const { hits, expected, luck, goodShots } = reckon(shots);
  const tally = review.tally(hits.at(-1) ?? 0, formatNumber(Math.round((expected.at(-1) ?? 0) * 10) / 10));
  return `${review.luck[luck]} ${tally} ${review.goodShots(goodShots, spentUnder(rules, shots.length))}`;
}

/** The whole game under a scrubber, with the odds of each shot and the run of luck. */
export function EveryShot({ review }: { readonly review: Review }): JSX.Element {
  const text = words.value.review;
  const { rules } = review;
  const [step, shotCount, verdicts, report] = [
    review.step.value,
    review.shotCount.value,
    review.verdicts.value,
    review.report.value,
  ];
  const [verdict, isJudged] = [verdicts[step], verdicts.length === shotCount];
  return (
    <>
      <div class="findings has-chart">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: text that scrolls must be reachable by keyboard */}
        <div class="told" tabIndex={0}>
          <p class="of-shot" aria-live="polite">
            <b>{report ? nameTurn(rules, report, step + 1) : text.end}</b>{' '}
            {verdict ? tellShot(rules, verdict) : isJudged && tellGame(rules, verdicts)}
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
          isIdle={!report}
          onPress={() => review.seek(step + 1)}
        />
      </div>
    </>
  );
}
