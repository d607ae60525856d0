import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { words } from '../../../i18n/words.ts';
import { roomWords } from '../lazy-words/index.ts';
import { startRaceButton } from '../race/host-buttons.ts';
import { KnockoutBracket, LeagueTable, MatchList } from '../tournament/bracket.tsx';
import { Champions } from '../tournament/champions.tsx';
import type { TournamentProps } from '../tournament/matches.ts';
import { ScreenLayout } from './screen-layout.tsx';
import './tournament-page.css';

/** A round with more matches than this is too tall for the bracket, and is shown by itself. */
const MAX_COLUMN = 8;

export function TournamentPage(props: TournamentProps): JSX.Element {
  const { replica, tournament, bracket } = props;
  const text = roomWords.value.tournament;
  const { format, rules, winners } = tournament;
  const isOver = winners.length > 0;
  useEffect(() => {
    if (isOver) replica.context.app.cues.emit({ type: 'sound', name: 'triumph' });
  }, [isOver]);
  const sizeOf = (round: number): number => bracket.matches.filter((match) => match.round === round).length;
  const isEarly = bracket.matches.some(({ round, winner }) => winner === null && sizeOf(round) > MAX_COLUMN);
  const firstShown = bracket.matches.find(
    ({ round }) => sizeOf(round) <= (isOver ? MAX_COLUMN / 2 : MAX_COLUMN),
  )?.round;
  const playing = <MatchList {...props} shows={({ stage }) => stage === 'playing'} />;
  return (
    <ScreenLayout
      replica={replica}
      name="of-tournament"
      canvas={{ scene: 'title', subject: isOver ? 'grand' : null }}
      headline={
        <h2>
          {text.formats[format].name} <small>{words.value.presets[rules].name}</small>
        </h2>
      }
      line={!isOver && text.prompt}
      action={replica.isHost && isOver ? startRaceButton(replica, false) : undefined}
    >
      {format === 'all-play-all' ? (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: text that scrolls must be reachable by keyboard
        <div class="screen-table" tabIndex={0} style={{ '--rows': bracket.entrants.length }}>
          <LeagueTable {...props} />
        </div>
      ) : (
        !isEarly && <KnockoutBracket {...props} fromRound={firstShown} />
      )}
      {isOver ? <Champions winners={winners} /> : (isEarly || format === 'all-play-all') && playing}
    </ScreenLayout>
  );
}
