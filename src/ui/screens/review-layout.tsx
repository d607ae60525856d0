import type { JSX } from 'preact';
import type { OpenGame } from '../../app/open-game.ts';
import { SIDES, type Side } from '../../engine/match/match.ts';
import { isAmongBest, reckon, type Verdict } from '../../engine/odds/verdicts.ts';
import { formatNumber, formatPercent, nameOfCell, words } from '../../i18n/words.ts';
import type { Review } from '../../play/review.ts';
import { Board } from '../board/board.tsx';
import { describeAnswer, type Face, seaFace } from '../board/faces.ts';
import { LedBoard } from '../board/led-board.tsx';
import { Button } from '../parts/button.tsx';
import { LuckChart } from '../parts/luck-chart.tsx';
import type { Layout } from './layout.ts';

const MOST_NAMED = 6;

function shooterName(game: OpenGame, side: Side): string {
  return game.playerName(side) ?? words.value.battle.shooters[side === 0 ? 'enemy' : 'own'];
}

function tellShot({ rules }: Review, verdict: Verdict): string {
  const { review } = words.value;
  const { chance, best, ruledOut } = verdict;
  const own = chance === 0 ? review.noChance : review.chance(formatPercent(chance));
  const rival = isAmongBest(verdict)
    ? review.amongBest
    : review.best(nameOfCell(rules.size, best.cell), formatPercent(best.chance));
  return [own, rival, rules.hasSonar && ruledOut ? review.ruledOut(formatPercent(ruledOut)) : ''].join(' ');
}

function tellGame({ rules, verdicts, isAssisted }: Review): string {
  const { review, results } = words.value;
  const { hits, expected, luck, goodShots, hopeless } = reckon(verdicts.value);
  const named = hopeless
    .slice(0, MOST_NAMED)
    .map((index) => nameOfCell(rules.size, verdicts.value[index]?.answer.cell ?? 0));
  return [
    review.luck[luck],
    review.tally(hits.at(-1) ?? 0, formatNumber(Math.round((expected.at(-1) ?? 0) * 10) / 10)),
    review.goodShots(goodShots, verdicts.value.length),
    hopeless.length === 0
      ? review.noneHopeless
      : review.hopeless(hopeless.length, named.join(', ') + (hopeless.length > MOST_NAMED ? '…' : '')),
    isAssisted.value ? `${results.assisted}.` : '',
  ].join(' ');
}

function ReviewBoard({ review }: { readonly review: Review }): JSX.Element {
  const { show, board, heat, rules } = review;
  if (show.scene === 'led') return <LedBoard view={show.subject.view.value} picked={review.aim.value} />;
  const faceOf = (cell: number): Face => {
    const face: Face = {
      ...seaFace('enemy', board.value, cell),
      accent: cell === review.aim.value ? 'picked' : undefined,
    };
    const chance = heat.value?.chances[cell];
    return chance
      ? { ...face, state: `${face.state}, ${formatPercent(chance)}`, figure: formatPercent(chance) }
      : face;
  };
  return (
    <Board
      id={review.side.value === 0 ? 'enemy' : 'own'}
      size={rules.size}
      faceOf={faceOf}
      aim={review.aim}
    />
  );
}

function ReviewBody({ review, game }: { readonly review: Review; readonly game: OpenGame }): JSX.Element {
  const wayOut = game.wayOutOfReview();
  const text = words.value.review;
  const [step, shotCount, verdicts, answer] = [
    review.step.value,
    review.shotCount.value,
    review.verdicts.value,
    review.answer.value,
  ];
  const verdict = verdicts[step];
  return (
    <>
      <ReviewBoard review={review} />
      <div class="findings">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: text that scrolls must be reachable by keyboard */}
        <div class="told" tabIndex={0}>
          {verdicts.length < shotCount ? (
            <progress aria-label={text.working} value={verdicts.length} max={shotCount} />
          ) : (
            <p class="of-game">{tellGame(review)}</p>
          )}
          <p class="of-shot" aria-live="polite">
            <b>
              {answer
                ? text.shot(
                    step + 1,
                    `${nameOfCell(review.rules.size, answer.cell)}, ${describeAnswer(answer)}`,
                  )
                : text.end}
            </b>{' '}
            {verdict && tellShot(review, verdict)}
          </p>
        </div>
        <LuckChart reckoning={reckon(verdicts)} shotCount={shotCount} step={step} />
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
      <div class="tools">
        {review.targets.length > 1 &&
          SIDES.map((side) => (
            <Button
              key={side}
              label={shooterName(game, side)}
              pressed={review.side.value === side}
              onPress={() => review.turnTo(side)}
            />
          ))}
        <Button label={wayOut.label} onPress={wayOut.act} />
      </div>
    </>
  );
}

export function reviewLayout(review: Review, game: OpenGame): Layout {
  const { actions, results } = words.value;
  const { side, shotCount } = review;
  const detail = game.par
    ? results.againstPar(shotCount.value, game.par)
    : words.value.progress.shots(shotCount.value);
  return {
    name: 'review',
    show: review.show,
    status: {
      headline: actions.review,
      detail: `${shooterName(game, side.value)}: ${detail}`,
      tone: 'ours',
    },
    body: <ReviewBody review={review} game={game} />,
    takesNoCommands: true,
  };
}
