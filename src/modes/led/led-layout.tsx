import type { JSX } from 'preact';
import type { OpenGame } from '../../app/open-game.ts';
import { LedBoard } from '../../game/board/led-board.tsx';
import { ShotLog } from '../../game/board/shot-log.tsx';
import type { Layout } from '../../game/layout.ts';
import { labelled } from '../../game/results/result-actions.tsx';
import { words } from '../../i18n/words.ts';
import { Button } from '../../ui/controls/button.tsx';
import { ScanControls } from './inside-panel.tsx';
import type { LedHunt } from './led-hunt.ts';
import { ledStatus } from './led-status.ts';
import { LedLabel } from './paper-label.tsx';

interface Props {
  readonly hunt: LedHunt;
  readonly game: OpenGame;
  readonly tools: JSX.Element;
}

function EndingTools({ game }: Pick<Props, 'game'>): JSX.Element {
  const { actions } = words.value;
  const mainShare = game.mainShare();
  return (
    <>
      <Button
        look="tool"
        class={mainShare ? '' : 'is-urged'}
        icon="rotate"
        label={actions.rematch}
        onPress={() => game.dispatch({ type: 'reset' })}
      />
      <Button look="tool" icon="review" label={actions.review} onPress={game.review} />
      <Button
        look="tool"
        class={mainShare ? 'is-urged' : ''}
        icon="share"
        {...labelled(actions.share, mainShare?.label)}
        onPress={() => game.share?.()}
      />
    </>
  );
}

function HuntTools({ hunt, game, tools }: Props): JSX.Element {
  const { actions } = words.value;
  return (
    <>
      <Button
        look="tool"
        icon="close"
        label={actions.cancel}
        isIdle={hunt.view.value.row === null && hunt.aim.value === null}
        onPress={() => game.dispatch({ type: 'cancel' })}
      />
      <Button look="tool" icon="hint" label={actions.hint} onPress={() => game.dispatch({ type: 'hint' })} />
      {tools}
    </>
  );
}

function LedBody({ hunt, game, tools }: Props): JSX.Element {
  const view = hunt.view.value;
  const isInside = hunt.scan.isOpen.value;
  const usual = view.outcome ? (
    <EndingTools game={game} />
  ) : (
    <HuntTools hunt={hunt} game={game} tools={tools} />
  );
  return (
    <>
      <LedLabel hunt={hunt} game={game} />
      <LedBoard
        view={view}
        aids={hunt.aids.value}
        picked={hunt.aim.value}
        input={{
          activate: (position, asksTwice) => hunt.tap(position, asksTwice),
          mark: (position) => game.dispatch({ type: 'mark', position }),
        }}
        explained={isInside ? hunt.scan.part : undefined}
        buttons={{ press: (button) => hunt.press(button), reset: () => game.dispatch({ type: 'reset' }) }}
      />
      <ShotLog
        rules={hunt.rules}
        turns={view.chart.reports.map((report) => ({ board: 'opponent', report }))}
      />
      <div class="benchtools">
        {isInside && <div class="tools if-room">{usual}</div>}
        {/* Inside stays in its place, so that the tap that opened the view also closes it. */}
        <div key="main" class="tools">
          {isInside ? <ScanControls hunt={hunt} onReveal={() => game.dispatch({ type: 'reveal' })} /> : usual}
          <Button
            look="tool"
            icon="chip"
            label={words.value.actions.inside}
            pressed={isInside}
            onPress={() => game.dispatch({ type: 'inside' })}
          />
        </div>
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
