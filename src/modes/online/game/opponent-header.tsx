import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Battle } from '../../../game/battle/battle.ts';
import type { Activity } from '../../../game/game-session.ts';
import { Portrait } from '../../../game/opponent/portrait.tsx';
import { describeRules } from '../../../i18n/describe-rules.ts';
import { language } from '../../../i18n/language.ts';
import { Icon } from '../../../ui/controls/icon.tsx';
import { onlineMenuWords } from '../menu-words/index.ts';
import { stripOf } from '../sailors.ts';
import { stageOf } from '../sync/game-stage.ts';
import { nameOfRival, onlineWords } from '../words/index.ts';
import type { OnlineGameSource } from './online-game-source.ts';
import { pictureOf, reactionPortrait, shownReactionIn } from './reactions.tsx';

import './opponent-header.css';

const URGENT_SECONDS = 10;
const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

interface Props {
  readonly source: OnlineGameSource;
  readonly activity: Activity;
  readonly secondsLeft: ReadonlySignal<number | undefined>;
}

function formatAge(ms: number): string {
  const [unit, length] = UNITS.find(([, each]) => ms >= each) ?? [];
  if (!unit) return onlineWords.value.header.justNow;
  return new Intl.RelativeTimeFormat(language.value, { style: 'short' }).format(
    -Math.floor(ms / length),
    unit,
  );
}

/** The games won by each player. This game counts only once playback has shown its end. */
function winsShown(
  { score: [own, theirs], view }: OnlineGameSource,
  activity: Activity,
): readonly [number, number] {
  const unshown = activity instanceof Battle && !activity.view.value.outcome && view.events.at(-1)?.outcome;
  return [own - Number(unshown === 'victory'), theirs - Number(unshown === 'defeat')];
}

/** What follows the opponent's name. Without a connection, whether they are here is unknown. */
function describeOpponent(
  { view, wantsRematch, replica }: OnlineGameSource,
  isHere: boolean | undefined,
): JSX.Element | string {
  const { header } = onlineWords.value;
  const { rematchRules, declinedBy, rivalMovedAt, deadline } = view;
  const stage = stageOf(view);
  if (stage === 'invited') return header.invited;
  if (wantsRematch === 'rival' && rematchRules)
    return <em>{header.wantsRules(describeRules(rematchRules).name)}</em>;
  if (wantsRematch === 'rival')
    return <em>{isHere === false ? header.askedAndLeft : header.wantsRematch}</em>;
  if (declinedBy === 'rival' && !wantsRematch) return header.declined;
  if (view.nudgedBy === 'rival') return <em>{onlineMenuWords.value.nudged}</em>;
  if (isHere !== false) return isHere ? header.here : '';
  const now = replica.serverTime.value;
  const isAwaited = (stage === 'theirs' || stage === 'waiting') && deadline === null;
  return isAwaited && rivalMovedAt && now ? header.lastMoved(formatAge(now - rivalMovedAt)) : header.away;
}

export function OpponentHeader({
  source,
  activity,
  secondsLeft: { value: secondsLeft },
}: Props): JSX.Element {
  const phase = activity instanceof Battle ? activity.phase.value : undefined;
  const { header, reactions } = onlineWords.value;
  const { you } = onlineMenuWords.value;
  const { view, context, replica } = source;
  const hasOpponent = view.rival !== null || view.rivalPlayer !== undefined;
  const isHere = context.server.state.value === 'up' ? replica.presence.isOpponentHere.value : undefined;
  const shown = shownReactionIn(source);
  const [own, theirs] = winsShown(source, activity);
  return (
    <>
      {/* A battle and its results have the portrait elsewhere. */}
      {!phase &&
        hasOpponent &&
        (reactionPortrait(source, false) ?? <Portrait src={stripOf(view.rivalPlayer?.avatar)} />)}
      <div class={shown ? 'about-rival has-speech' : 'about-rival'}>
        <p class={isHere ? 'rival is-here' : 'rival'} aria-live="polite">
          {hasOpponent ? (
            <>
              <b translate={false}>{nameOfRival(view)}</b> {describeOpponent(source, isHere)}
            </>
          ) : (
            header.nobody
          )}
        </p>
        <div class="speech" aria-live="polite">
          {shown && (
            <p key={shown} class={shown.isOwn ? 'is-own' : undefined}>
              <Icon name={pictureOf(shown.reaction)} />
              <b translate={false}>{shown.isOwn ? you : nameOfRival(view)}</b>:{' '}
              {reactions.lines[shown.reaction]}
            </p>
          )}
        </div>
      </div>
      {own + theirs > 0 && phase !== 'results' && (
        <span
          class={secondsLeft === undefined ? 'wins' : 'wins is-timed'}
          role="img"
          aria-label={header.score(own, theirs)}
        >{`${you} ${own}–${theirs}`}</span>
      )}
      {/* During the toss, the clock would give away who starts. */}
      {secondsLeft !== undefined && phase !== 'toss' && (
        <span class={secondsLeft <= URGENT_SECONDS ? 'clock is-urgent' : 'clock'} role="timer">
          {(stageOf(view) === 'ours' && secondsLeft > 0 ? header.ownSeconds : header.seconds)(secondsLeft)}
        </span>
      )}
    </>
  );
}
