import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { words } from '../../../i18n/words.ts';
import { Button, type ButtonSpec } from '../../../ui/controls/button.tsx';
import { notifyMeButton } from '../../online/push/notify-me.tsx';
import { roomWords } from '../lazy-words/index.ts';
import { nameOf } from '../people.tsx';
import { RoomFrame, type TabProps } from '../room-frame.tsx';
import { stopButton } from '../room-tools.tsx';
import { useDetail } from '../use-detail.ts';
import { KnockoutBracket, LeagueTable, MatchList } from './bracket.tsx';
import { Champions } from './champions.tsx';
import { DecideDialog } from './decide-dialog.tsx';
import type { TournamentProps } from './matches.ts';
import { TournamentSetup } from './tournament-setup.tsx';

function Matches(props: TournamentProps): JSX.Element {
  if (props.tournament.format === 'knockout') return <KnockoutBracket {...props} />;
  return (
    <>
      <LeagueTable {...props} />
      <h2>{roomWords.value.tournament.games}</h2>
      <MatchList {...props} shows={({ stage }) => stage === 'playing'} />
      <MatchList {...props} shows={({ winner }) => winner !== null} />
    </>
  );
}

/** Whether the member has a game still to come. */
function isStillIn({ replica, tournament, bracket }: TournamentProps): boolean {
  const id = replica.view.you?.id ?? 0;
  if (tournament.winners.length > 0) return false;
  return tournament.format === 'knockout'
    ? bracket.entrants.some((entrant) => entrant.id === id && entrant.losses === 0)
    : bracket.matches.some(({ sides, winner }) => winner === null && sides.includes(id));
}

export function TournamentTab({ replica, tab }: TabProps): JSX.Element {
  useDetail(replica, 'bracket');
  const { context, isHost } = replica;
  const { tournament, bracket, nextGame } = replica.view;
  const text = roomWords.value.tournament;
  /** The finished tournament that the host has put aside, to set up another. */
  const dismissed = useSignal(0);
  if (!tournament || (isHost && tournament.number === dismissed.value))
    return <TournamentSetup replica={replica} tab={tab} />;

  const props = bracket && { replica, tournament, bracket };
  const { winners, format, rules } = tournament;
  const [isOver, isIn] = [winners.length > 0, props !== null && isStillIn(props)];
  const another: ButtonSpec = {
    label: text.another,
    onPress() {
      dismissed.value = tournament.number;
    },
  };
  const play = nextGame && {
    label: text.play(nameOf(nextGame.opponent)),
    onPress: () => context.app.open({ join: nextGame.code }),
  };
  const [notifyMe] = isIn ? notifyMeButton(context) : [];
  const hasWon = winners.some(({ id }) => id === replica.view.you?.id);
  return (
    <RoomFrame
      replica={replica}
      tab={tab}
      name="of-tournament"
      canvas={{ scene: 'title', subject: hasWon ? 'proud' : null }}
      hero={isOver && <Champions winners={winners} />}
      status={isIn && !nextGame && text.waiting}
      action={play ?? (isOver && isHost ? another : notifyMe && { ...notifyMe, look: 'plain' })}
      tools={[...(play && notifyMe ? [notifyMe] : []), ...stopButton(replica, 'tournament')]}
    >
      <h2>{`${text.formats[format].name} · ${words.value.presets[rules].name}`}</h2>
      {props && <Matches {...props} />}
      {props && isHost && !isOver && (
        <Button label={text.decide} onPress={() => context.app.messages.show(<DecideDialog {...props} />)} />
      )}
    </RoomFrame>
  );
}
