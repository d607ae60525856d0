import type { ReadonlySignal } from '@preact/signals';
import { ShotLog } from '../../../game/board/shot-log.tsx';
import type { GameSource } from '../../../game/game-source.ts';
import { helpPageFor } from '../../../game/help/topics.ts';
import type { GameViewModel, Layout } from '../../../game/screen-slots.ts';
import { createGame } from '../../../shell/games/open-game.tsx';
import { Button } from '../../../ui/controls/button.tsx';
import { onlineWords } from '../../online/words/index.ts';
import { roomWords } from '../lazy-words/index.ts';
import { nameOf } from '../people.tsx';
import { entrantsOf, openMatchReplay, type TournamentProps } from './matches.ts';
import { describeGame, describeLastTurn, SpectatedBoards } from './spectated-game.tsx';
import type { Spectator } from './spectator.ts';

export function spectatorGame(
  props: TournamentProps,
  match: number,
  source: GameSource,
  isCalledOff: ReadonlySignal<boolean>,
): GameViewModel {
  const { replica, bracket } = props;
  const { app, server } = replica.context;
  const back = (): void => {
    replica.match.value = undefined;
  };
  const layoutOf = (spectator: Spectator): Layout => {
    const text = roomWords.value.tournament;
    const entrants = entrantsOf(bracket, bracket.matches[match]);
    const names = entrants.map(nameOf);
    const view = spectator.view.value;
    const isOver = view.outcome !== null || isCalledOff.value;
    const usual = isCalledOff.value ? onlineWords.value.callOff : describeGame(view, names);
    const detail = isCalledOff.value ? text.decided : describeLastTurn(view, names);
    return {
      name: 'replay is-duel',
      canvas: { scene: 'replay', subject: spectator },
      status: {
        headline: server.state.value === 'up' ? usual : onlineWords.value.status.reconnecting,
        tone: 'ours',
        isQuiet: view.turn > 0 && !isOver,
      },
      body: (
        <>
          <SpectatedBoards spectator={spectator} entrants={entrants} />
          <div class="replay-caption" tabIndex={-1} data-first-focus>
            <p>{detail}</p>
          </div>
          <ShotLog
            rules={spectator.rules}
            turns={view.log}
            shooters={{ opponent: names[0] ?? '', own: names[1] ?? '' }}
          />
          <div class="actions">
            <Button label={onlineWords.value.tournament.back} onPress={back} />
            {view.outcome && (
              <Button label={text.replay} onPress={() => void openMatchReplay(props, match)} />
            )}
          </div>
        </>
      ),
    };
  };
  return createGame(app, source, {
    help: () => helpPageFor(roomWords.value.tabs.tournament, source.facts),
    layout: ({ session }) => layoutOf(session.activity as Spectator),
  });
}
