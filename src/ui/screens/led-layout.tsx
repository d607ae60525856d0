import type { JSX } from 'preact';
import type { OpenGame } from '../../app/open-game.ts';
import { words } from '../../i18n/words.ts';
import type { LedHunt } from '../../play/led-hunt.ts';
import { LedBoard } from '../board/led-board.tsx';
import { Button } from '../parts/button.tsx';
import { LedLabel } from '../parts/led-label.tsx';
import { ShotLog } from '../parts/shot-log.tsx';
import type { Layout } from './layout.ts';
import { ledStatus } from './led-status.ts';

interface Props {
  readonly hunt: LedHunt;
  readonly game: OpenGame;
  readonly tools: JSX.Element;
}

function LedBody({ hunt, game, tools }: Props): JSX.Element {
  const { actions } = words.value;
  const view = hunt.view.value;
  return (
    <>
      <LedLabel hunt={hunt} onLimit={(attempts) => game.changeTerms({ attempts })} />
      <LedBoard
        view={view}
        aids={hunt.aids.value}
        picked={hunt.aim.value}
        input={{
          activate: (position, asksTwice) => hunt.tap(position, asksTwice),
          mark: (position) => game.dispatch({ type: 'mark', position }),
        }}
        buttons={{ press: (button) => hunt.press(button), reset: () => game.dispatch({ type: 'reset' }) }}
      />
      <ShotLog rules={hunt.rules} shots={view.chart.answers.map((answer) => ({ board: 'enemy', answer }))} />
      <div class="tools">
        {view.outcome ? (
          <>
            <Button
              look="tool"
              class="is-urged"
              icon="rotate"
              label={actions.rematch}
              onPress={() => game.dispatch({ type: 'reset' })}
            />
            <Button look="tool" icon="review" label={actions.review} onPress={game.review} />
            <Button look="tool" icon="share" label={actions.share} onPress={() => game.share?.()} />
          </>
        ) : (
          <>
            <Button
              look="tool"
              icon="close"
              label={actions.cancel}
              isIdle={view.row === null && hunt.aim.value === null}
              onPress={() => game.dispatch({ type: 'cancel' })}
            />
            <Button
              look="tool"
              icon="hint"
              label={actions.hint}
              onPress={() => game.dispatch({ type: 'hint' })}
            />
          </>
        )}
        <Button
          look="tool"
          icon="chip"
          label={actions.inside}
          pressed={hunt.showsInside.value}
          onPress={() => game.dispatch({ type: 'inside' })}
        />
        {!view.outcome && tools}
      </div>
    </>
  );
}

export function ledLayout(hunt: LedHunt, game: OpenGame, tools: JSX.Element): Layout {
  return {
    name: 'led',
    show: { scene: 'led', subject: hunt },
    status: ledStatus(hunt, game),
    body: <LedBody hunt={hunt} game={game} tools={tools} />,
    isOver: hunt.view.value.outcome !== null,
  };
}
