import type { JSX } from 'preact';
import { cellAt } from '../../engine/board/cells.ts';
import { SIDES, type Side } from '../../engine/match/match.ts';
import { formatTurns } from '../../i18n/format.ts';
import { words } from '../../i18n/words.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Board } from '../board/board.tsx';
import type { GridInput } from '../board/cell-gestures.ts';
import { seaCellLabel, withAids } from '../board/cell-labels.ts';
import { LedBoard } from '../board/led-board.tsx';
import type { GameViewModel, Layout } from '../screen-slots.ts';
import { EveryShot } from './every-shot-panel.tsx';
import { Moments } from './key-moments-panel.tsx';
import type { Review } from './review.ts';
import './review.css';

function shooterName(game: GameViewModel, side: Side): string {
  return game.slots.playerName?.(side) ?? words.value.battle.shooters[side === 0 ? 'opponent' : 'own'];
}

function ReviewBoard({ review }: { readonly review: Review }): JSX.Element {
  const { led, board, aids, aim, rules } = review;
  const keyMoments = review.keyMoments.value;
  const input: GridInput | undefined = keyMoments
    ? { activate: (position) => keyMoments.try(cellAt(rules.size, position)) }
    : undefined;
  if (led) return <LedBoard view={led.view.value} aids={aids.value} picked={aim.value} input={input} />;
  return (
    <Board
      id={review.side.value === 0 ? 'opponent' : 'own'}
      size={rules.size}
      labelOf={(cell) => withAids(seaCellLabel('opponent', board.value, cell), aids.value, cell, aim.value)}
      input={input}
      aim={aim}
    />
  );
}

function ReviewBody({
  review,
  game,
}: {
  readonly review: Review;
  readonly game: GameViewModel;
}): JSX.Element {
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
        <Button label={results} onPress={() => game.session.dispatch({ type: 'results' })} />
      </div>
    </>
  );
}

export function reviewLayout(review: Review, game: GameViewModel): Layout {
  const { actions, results } = words.value;
  const { side, shotCount, isAssisted, led } = review;
  const { par } = game.session.facts;
  const length = formatTurns(review.rules, shotCount.value);
  const shots = par ? results.againstPar(length, par) : length;
  return {
    name: 'review',
    canvas: led ? { scene: 'led', subject: led } : { scene: 'review', subject: review },
    status: {
      headline: actions.review,
      detail: `${shooterName(game, side.value)}: ${shots}${isAssisted.value ? ` · ${results.assisted}` : ''}`,
      tone: 'ours',
    },
    body: <ReviewBody review={review} game={game} />,
  };
}
