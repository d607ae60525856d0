import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { lengthsAfloat } from '../../engine/board/shot-chart.ts';
import type { BoardId, BoardView, MatchView } from '../../engine/match/view.ts';
import { Board } from '../../game/board/board.tsx';
import { seaCellLabel, withAids } from '../../game/board/cell-labels.ts';
import { LedBoard } from '../../game/board/led-board.tsx';
import { ShotLog } from '../../game/board/shot-log.tsx';
import { CommandButton } from '../../game/commands/command-button.tsx';
import { nameOfSide } from '../../game/replay/ending-text.ts';
import type { Replay } from '../../game/replay/replay.ts';
import type { GameViewModel, Layout } from '../../game/screen-slots.ts';
import { words } from '../../i18n/words.ts';
import { Button, type ButtonSpec } from '../../ui/controls/button.tsx';
import type { Caption } from './captions.ts';
import { replayWords } from './lazy-words/index.ts';
import { replayMenuWords } from './words/index.ts';
import './replay.css';

const PLAY_ICON = { path: 'M7 4.5l12 7.5-12 7.5z' };

interface Props {
  readonly replay: Replay;
  readonly game: GameViewModel;
  readonly names: readonly string[];
  /** The hunted fleet is the onlooker's own. */
  readonly isOwnFleet?: boolean;
  readonly caption: Caption;
  /** The way to a game of one's own. */
  readonly next: ButtonSpec;
}

function Controls({ replay }: Pick<Props, 'replay'>): JSX.Element {
  const text = replayWords.value;
  const [turn, turns] = [replay.turn.value, replay.end.turn];
  const button: ButtonSpec = replay.isPlaying.value
    ? { icon: 'pause', label: text.pause, onPress: () => replay.pause() }
    : { icon: PLAY_ICON, label: text.play, onPress: () => void replay.play() };
  return (
    <div class="replay-controls">
      <Button look="bare" {...button} />
      <input
        type="range"
        aria-label={text.turn}
        aria-valuetext={text.turnOf(turn, turns)}
        max={turns}
        value={turn}
        onInput={({ currentTarget }) => replay.seek(currentTarget.valueAsNumber)}
      />
      <span aria-hidden="true">{`${turn}/${turns}`}</span>
    </div>
  );
}

interface PlateProps {
  readonly id: BoardId;
  readonly name: string;
  readonly face: JSX.Element | undefined;
  readonly board: BoardView;
}

/** Says whose fleet a board holds. */
function NamePlate({ id, name, face, board }: PlateProps): JSX.Element {
  const afloat = lengthsAfloat(board.chart).length;
  return (
    <p class={`name-plate beside-${id} ${afloat === 0 ? 'is-sunk' : ''}`}>
      {face}
      <b translate={false}>{name}</b> <small>{words.value.battle.shipsLeft(afloat)}</small>
    </p>
  );
}

interface BoardsProps extends Pick<Props, 'names' | 'isOwnFleet'> {
  readonly replay: Pick<Replay, 'led' | 'rules' | 'aids'> & { readonly view: ReadonlySignal<MatchView> };
  readonly faces?: readonly (JSX.Element | undefined)[];
}

export function Boards({ replay, names, faces, isOwnFleet }: BoardsProps): JSX.Element {
  const { led, rules, aids } = replay;
  const { own, opponent } = replay.view.value;
  if (led) return <LedBoard view={led.view.value} aids={aids.opponent.value} picked={null} />;
  const boardOf = (id: BoardId, board: BoardView, shownAs = id): JSX.Element => (
    <Board
      id={shownAs}
      size={rules.size}
      labelOf={(cell) => withAids(seaCellLabel('own', board, cell), aids[id].value, cell, null)}
    />
  );
  if (!own) return boardOf('opponent', opponent, isOwnFleet ? 'own' : 'opponent');
  return (
    <>
      <NamePlate id="own" name={nameOfSide(names, 0)} face={faces?.[0]} board={own} />
      {boardOf('own', own)}
      <NamePlate id="opponent" name={nameOfSide(names, 1)} face={faces?.[1]} board={opponent} />
      {boardOf('opponent', opponent)}
    </>
  );
}

function ReplayBody(props: Props): JSX.Element {
  const { replay, game, names, isOwnFleet, caption, next } = props;
  const { log } = replay.view.value;
  const isAtEnd = replay.isAtEnd.value;
  return (
    <>
      <Boards {...props} />
      <div
        class={isAtEnd ? 'replay-caption is-final' : 'replay-caption'}
        aria-live="polite"
        tabIndex={-1}
        data-first-focus
      >
        <h2 key={caption.headline} style={{ '--letters': caption.headline.length }}>
          {caption.headline}
        </h2>
        <p>{caption.detail}</p>
      </div>
      {isOwnFleet ? (
        <ShotLog rules={replay.rules} turns={log.map((turn) => ({ ...turn, board: 'own' }))} />
      ) : (
        <ShotLog
          rules={replay.rules}
          turns={log}
          shooters={{ opponent: nameOfSide(names, 0), own: nameOfSide(names, 1) }}
        />
      )}
      <Controls replay={replay} />
      <div class="actions">
        <Button {...next} look={isAtEnd ? 'main' : 'plain'} />
        <div class="tools">
          <CommandButton session={game.session} command="review" />
        </div>
      </div>
    </>
  );
}

export function replayLayout(props: Props): Layout {
  const { replay } = props;
  const { led, end } = replay;
  return {
    name: end.own ? 'replay is-duel' : 'replay',
    canvas: led ? { scene: 'led', subject: led } : { scene: 'replay', subject: replay },
    status: {
      headline: replayMenuWords.value.title,
      detail: end.isAssisted ? words.value.results.assisted : undefined,
      tone: 'ours',
      isQuiet: true,
    },
    body: <ReplayBody {...props} />,
  };
}
