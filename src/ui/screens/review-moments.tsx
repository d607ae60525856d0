import type { JSX } from 'preact';
import { isGood } from '../../engine/advice/verdicts.ts';
import { type Rules, unitOf } from '../../engine/sea/rules.ts';
import { explainBest, tellAttempt, tellMoment, tellNoMoments } from '../../i18n/verdicts.ts';
import { words } from '../../i18n/words.ts';
import type { Lesson } from '../../play/lesson.ts';
import type { Review } from '../../play/review.ts';
import { Button } from '../parts/button.tsx';
import { Legend } from '../parts/legend.tsx';

/** What there is to say of the moment on show, and what to do next. */
function remarksOn(
  rules: Rules,
  { moment, attempt, isAnswered, isTold, index, moments }: Lesson,
): [string, string] {
  const { review } = words.value;
  const tried = attempt.value;
  const onward = index.value + 1 < moments.length ? '' : review.lastMoment;
  if (tried) return [tellAttempt(rules, tried), isGood(tried) ? onward : review.tryAgain];
  const [fault, best] = [tellMoment(rules, moment.value), explainBest(rules, moment.value)];
  if (isTold.value) return [fault, best];
  return isAnswered.value ? [best, onward] : [fault, review.findBetter];
}

function Moment({ review, lesson }: { readonly review: Review; readonly lesson: Lesson }): JSX.Element {
  const text = words.value.review;
  const [index, attempt, isAnswered] = [lesson.index.value, lesson.attempt.value, lesson.isAnswered.value];
  const isLast = index + 1 === lesson.moments.length;
  const { moment: title } = unitOf(review.rules) === 'turns' ? words.value.weapons.review : text;
  const [remark, prompt] = remarksOn(review.rules, lesson);
  return (
    <>
      <div class="findings">
        <div class="told" aria-live="polite">
          <h2 class="caption">{title(index + 1, lesson.moments.length, lesson.moment.value.step + 1)}</h2>
          <p class={attempt && isGood(attempt) ? 'remark is-good' : 'remark'}>{remark}</p>
          {prompt && <p class="prompt">{prompt}</p>}
        </div>
        <Legend aids={lesson.aids.value} shot={attempt ? text.legend.tried : text.legend.fired} />
      </div>
      <div class="scrubber">
        <Button
          look="bare"
          icon="back"
          label={text.previousMoment}
          isIdle={index === 0}
          onPress={() => lesson.turnTo(index - 1)}
        />
        <Button
          class="fills"
          label={text.showMe}
          isIdle={isAnswered && !attempt}
          onPress={() => lesson.giveUp()}
        />
        <Button
          look="bare"
          class={isAnswered && !isLast ? 'is-urged' : undefined}
          icon="play"
          label={text.nextMoment}
          isIdle={isLast}
          onPress={() => lesson.turnTo(index + 1)}
        />
      </div>
    </>
  );
}

/** How Review opens: on the few shots that had something to teach. */
export function Moments({ review }: { readonly review: Review }): JSX.Element {
  const text = words.value.review;
  const [lesson, judged, shotCount] = [
    review.lesson.value,
    review.verdicts.value.length,
    review.shotCount.value,
  ];
  if (lesson) return <Moment review={review} lesson={lesson} />;
  return (
    <div class="findings is-brief" tabIndex={-1} data-first-focus aria-live="polite">
      {judged < shotCount ? (
        <>
          <p aria-hidden="true">{text.working}</p>
          <progress aria-label={text.working} value={judged} max={shotCount} />
        </>
      ) : (
        <p class="remark is-good">{tellNoMoments(review.rules, review.verdicts.value)}</p>
      )}
    </div>
  );
}
