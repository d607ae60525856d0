// The matches of a tournament: as a bracket, as a list, and as a table of wins.
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Entrant, MatchView } from '../../../protocol/room-replies.ts';
import { Icon } from '../../../ui/controls/icon.tsx';
import { roomWords } from '../lazy-words/index.ts';
import { Face, Name } from '../people.tsx';
import { type Column, StandingsTable } from '../standings-table.tsx';
import { entrantsOf, nameOfRound, openMatchReplay, type TournamentProps } from './matches.ts';
import './bracket.css';

/** A card is a button if its game can be played, watched or replayed. The big screen has no buttons. */
function MatchCard({
  match,
  index,
  ...props
}: TournamentProps & Readonly<{ match: MatchView; index: number }>): JSX.Element {
  const { replica, bracket } = props;
  const text = roomWords.value.tournament;
  const { you, nextGame } = replica.view;
  const [entrants, isOwn] = [entrantsOf(bracket, match), match.sides.includes(you?.id ?? 0)];
  const lines = entrants.map((entrant, side) => {
    const result =
      match.winner === null || !entrant ? '' : entrant.id === match.winner ? 'has-won' : 'has-lost';
    return (
      <span key={side} class={`match-side ${result} ${entrant?.id === you?.id && entrant ? 'is-own' : ''}`}>
        {entrant && !entrant.hasLeft && (
          <Face person={entrant} mood={result === 'has-lost' ? 'beaten' : undefined} />
        )}
        {entrant ? <Name person={entrant} /> : <small>{match.round === 1 ? text.bye : '…'}</small>}
        {result === 'has-won' && <span class="visually-hidden">, {text.winner}. </span>}
      </span>
    );
  });
  const classes = `match-card is-${match.stage}`;
  if (replica.isScreen || (match.stage !== 'playing' && match.stage !== 'played'))
    return <div class={classes}>{lines}</div>;
  const isPlaying = match.stage === 'playing';
  const isToPlay = isPlaying && isOwn && nextGame;
  const onClick = (): void => {
    if (isToPlay) replica.context.app.open({ join: nextGame.code });
    else if (isPlaying) replica.match.value = index;
    else void openMatchReplay(props, index);
  };
  const action = isToPlay ? text.yours : isPlaying ? text.watch : text.replay;
  return (
    <button type="button" class={`button ${classes}`} onClick={onClick}>
      <span class="match-action">
        <Icon name={isPlaying && !isToPlay ? 'eye' : 'play'} /> {action}
      </span>{' '}
      {lines}
    </button>
  );
}

export function MatchList({
  shows,
  ...props
}: TournamentProps & { readonly shows: (match: MatchView) => boolean }): JSX.Element {
  return (
    <ul class="match-list" style={{ '--matches': props.bracket.matches.filter(shows).length }}>
      {props.bracket.matches.map(
        (match, index) =>
          shows(match) && (
            <li key={index}>
              <MatchCard {...props} match={match} index={index} />
            </li>
          ),
      )}
    </ul>
  );
}

export function KnockoutBracket({
  fromRound = 1,
  ...props
}: TournamentProps & { readonly fromRound?: number | undefined }): JSX.Element {
  const text = roomWords.value.tournament;
  const element = useRef<HTMLElement>(null);
  // A large bracket scrolls, so it opens at the member's own game, or else at the latest one.
  useEffect(() => {
    const cards = element.current?.querySelectorAll('.is-playing, .has-won') ?? [];
    const card = element.current?.querySelector('.is-playing .is-own') ?? [...cards].at(-1);
    card?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, []);
  const rounds = [...new Set(props.bracket.matches.map(({ round }) => round))].filter(
    (round) => round >= fromRound,
  );
  return (
    <section
      ref={element}
      class="bracket"
      aria-label={text.bracket}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard
      tabIndex={0}
      style={{ '--rounds': rounds.length }}
    >
      {rounds.map((round) => (
        <div key={round}>
          <h3 class="caption">{nameOfRound(props, round)}</h3>
          <MatchList {...props} shows={(match) => match.round === round} />
        </div>
      ))}
    </section>
  );
}

export function LeagueTable({ replica, bracket }: TournamentProps): JSX.Element {
  const text = roomWords.value.tournament;
  const columns: Column<Entrant>[] = [
    { title: text.lost, cell: ({ losses }) => losses },
    { title: text.won, class: 'of-total', cell: ({ wins }) => wins },
  ];
  return (
    <StandingsTable
      rows={bracket.entrants}
      columns={columns}
      ownId={replica.isScreen ? undefined : replica.view.you?.id}
    />
  );
}
