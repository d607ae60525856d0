import type { JSX } from 'preact';
import type { OpenGame } from '../../app/open-game.ts';
import { formatTurns, words } from '../../i18n/words.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Board } from '../board/board.tsx';
import { seaCellLabel, withAids } from '../board/cell-labels.ts';
import { LedBoard } from '../board/led-board.tsx';
import { ShotLog } from '../board/shot-log.tsx';
import type { Layout } from '../layout.ts';
import type { Replay } from './replay.ts';

interface Props {
  readonly film: Replay;
  readonly game: OpenGame;
}

function Caption({
  film: { isRunning, isSunk, result, board, rules },
  game: { par = 0, playerName },
}: Props): JSX.Element {
  const { film } = words.value;
  const [hunter, fired] = [playerName(0) ?? '', board.value.chart.reports.length];

  const [title, line] = isRunning.value
    ? [film.hunting(hunter), film.toBeat(formatTurns(rules, par))]
    : [
        { victory: film.wins(hunter), defeat: film.youWin, draw: film.draw }[result],
        isSunk ? film.sunk(formatTurns(rules, fired), par) : film.escaped,
      ];
  return (
    <div
      class={isRunning.value ? 'billing' : 'billing is-final'}
      aria-live="polite"
      tabIndex={-1}
      data-first-focus
    >
      <h2 key={title}>{title}</h2>
      <p>{line}</p>
    </div>
  );
}

function ReplayBody({ film, game }: Props): JSX.Element {
  const { actions, film: text } = words.value;
  const { show, rules, board, aids, isRunning } = film;
  return (
    <>
      {show.scene === 'led' ? (
        <LedBoard view={show.subject.view.value} aids={aids.value} picked={null} />
      ) : (
        <Board
          id="own"
          size={rules.size}
          labelOf={(cell) => withAids(seaCellLabel('own', board.value, cell), aids.value, cell, null)}
        />
      )}
      <Caption film={film} game={game} />
      <ShotLog rules={rules} turns={board.value.chart.reports.map((report) => ({ board: 'own', report }))} />
      <div class="actions">
        {game.invitations().map(({ label, act }) => (
          <Button key={label} look={isRunning.value ? 'plain' : 'main'} label={label} onPress={act} />
        ))}
        <div class="tools">
          <Button
            look="tool"
            icon={isRunning.value ? 'step' : 'rotate'}
            label={isRunning.value ? text.skip : text.replay}
            onPress={() => (isRunning.value ? film.skip() : void film.play())}
          />
          <Button look="tool" icon="review" label={actions.review} onPress={game.review} />
        </div>
      </div>
    </>
  );
}

export function replayLayout(film: Replay, game: OpenGame): Layout {
  const { results, film: text } = words.value;
  const shots = results.againstPar(
    formatTurns(film.rules, film.board.value.chart.reports.length),
    game.par ?? 0,
  );
  const assisted = film.isAssisted ? ` · ${results.assisted}` : '';
  return {
    name: 'film',
    show: film.show,
    status: {
      headline: text.title,
      detail: `${game.playerName(0)}: ${shots}${assisted}`,
      tone: 'ours',
      isQuiet: true,
    },
    body: <ReplayBody film={film} game={game} />,
    takesNoCommands: true,
  };
}
