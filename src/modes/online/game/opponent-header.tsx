import type { JSX } from 'preact';
import { usePreferences } from '../../../ui/context.ts';
import { stageOf } from '../sync/stages.ts';
import { onlineWords } from '../words/index.ts';
import type { TableSession } from './online-game.ts';

const URGENT_SECONDS = 10;

interface Props {
  readonly session: TableSession;
  readonly secondsLeft: number | undefined;
}

/** The score of earlier games, until the results show how this one ended. */
function winsShown({ view, activity }: TableSession): readonly [number, number] {
  const shown = activity.value;
  const unshown = shown.kind === 'battle' && !shown.view.value.outcome && view.events.at(-1)?.outcome;
  return [view.wins.viewer - Number(unshown === 'victory'), view.wins.rival - Number(unshown === 'defeat')];
}

/** The clock would give away how the coin lands. */
function isTossing({ activity: { value: shown } }: TableSession): boolean {
  return shown.kind === 'battle' && shown.phase.value === 'toss';
}

/** Who is on the other side, whether they are there, the running score and the clock. */
export function Strip({ session, secondsLeft }: Props): JSX.Element {
  const { strip, friend, reactions } = onlineWords.value;
  const { rival, declinedBy } = session.view;
  const { isRivalHere, remark } = session.table.presence;
  const isMuted = usePreferences().settings.value.muteReactions;
  const said = remark.value && (remark.value.isOwn || !isMuted) ? remark.value : null;
  // With no connection, there is no telling.
  const isKnown = session.link.state.value === 'up';
  const isHere = isKnown && isRivalHere.value;
  const [own, theirs] = winsShown(session);
  return (
    <div class={secondsLeft === undefined ? 'strip' : 'strip is-timed'}>
      <p class={isHere ? 'rival is-here' : 'rival'} aria-live="polite">
        {rival === null ? (
          strip.nobody
        ) : (
          <>
            <b translate={false}>{rival || friend}</b>{' '}
            {session.wantsRematch === 'rival' ? (
              <em>{isKnown && !isHere ? strip.askedAndLeft : strip.wantsRematch}</em>
            ) : declinedBy === 'rival' && !session.wantsRematch ? (
              strip.declined
            ) : (
              isKnown && strip[isHere ? 'here' : 'away']
            )}
          </>
        )}
      </p>
      {own + theirs > 0 && (
        <span
          class="wins"
          role="img"
          aria-label={strip.score(own, theirs)}
        >{`${strip.you} ${own}–${theirs}`}</span>
      )}
      {secondsLeft !== undefined && !isTossing(session) && (
        <span class={secondsLeft <= URGENT_SECONDS ? 'clock is-urgent' : 'clock'} role="timer">
          {(stageOf(session.view) === 'ours' && secondsLeft > 0 ? strip.ownSeconds : strip.seconds)(
            secondsLeft,
          )}
        </span>
      )}
      <div class="speech" aria-live="polite">
        {said && (
          <p key={said} class={said.isOwn ? 'is-own' : undefined}>
            <span class={said.isOwn ? undefined : 'unseen'}>
              {said.isOwn ? strip.you : rival || friend}:{' '}
            </span>
            {reactions.lines[said.reaction]}
          </p>
        )}
      </div>
    </div>
  );
}
