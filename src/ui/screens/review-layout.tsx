import type { JSX } from 'preact';
import type { OpenGame } from '../../app/open-game.ts';
import { SIDES, type Side } from '../../engine/match/match.ts';
import { cellAt } from '../../engine/sea/cells.ts';
import { spentUnder, words } from '../../i18n/words.ts';
import type { Review } from '../../play/review.ts';
import { Board } from '../board/board.tsx';
import { aided, seaFace } from '../board/faces.ts';
import { LedBoard } from '../board/led-board.tsx';
import type { GridInput } from '../board/press.ts';
import { Button } from '../parts/button.tsx';
import type { Layout } from './layout.ts';
import { Moments } from './review-moments.tsx';
import { EveryShot } from './review-shots.tsx';

function shooterName(game: OpenGame, side: Side): string {
  return game.playerName(side) ?? words.value.battle.shooters[side === 0 ? 'enemy' : 'own'];
}

function ReviewBoard({ review }: { readonly review: Review }): JSX.Element {
  const { show, board, aids, aim, rules } = review;
  const lesson = review.lesson.value;
  const input: GridInput | undefined = lesson
    ? { activate: (position) => lesson.try(cellAt(rules.size, position)) }
    : undefined;
  if (show.scene === 'led')
    return <LedBoard view={show.subject.view.value} aids={aids.value} picked={aim.value} input={input} />;
  return (
    <Board
      id={review.side.value === 0 ? 'enemy' : 'own'}
      size={rules.size}
      faceOf={(cell) => aided(seaFace('enemy', board.value, cell), aids.value, cell, aim.value)}
      input={input}
      aim={aim}
    />
  );
}

function ReviewBody({ review, game }: { readonly review: Review; readonly game: OpenGame }): JSX.Element {
  const isEvery = review.showsEveryShot.value;
  const { everyShot, keyMoments, results } = words.value.review;
  return (
    <>
      <ReviewBoard review={review} />
      {isEvery ? <EveryShot review={review} /> : <Moments review={review} />}
      <Button
        class="switch"
        label={isEvery ? keyMoments : everyShot}
        onPress={() => review.toggleEveryShot()}
      />
      <div class="tools">
        {review.targets.length > 1 &&
          SIDES.map((side) => (
            <Button
              key={side}
              label={shooterName(game, side)}
              pressed={review.side.value === side}
              onPress={() => {
                review.side.value = side;
              }}
            />
          ))}
        <Button label={results} onPress={game.leaveReview} />
      </div>
    </>
  );
}

export function reviewLayout(review: Review, game: OpenGame): Layout {
  const { actions, results } = words.value;
  const { side, shotCount, isAssisted } = review;
  const spent = spentUnder(review.rules, shotCount.value);
  const shots = game.par ? results.againstPar(spent, game.par) : spent;
  return {
    name: 'review',
    show: review.show,
    status: {
      headline: actions.review,
      detail: `${shooterName(game, side.value)}: ${shots}${isAssisted.value ? ` · ${results.assisted}` : ''}`,
      tone: 'ours',
    },
    body: <ReviewBody review={review} game={game} />,
    takesNoCommands: true,
  };
}
