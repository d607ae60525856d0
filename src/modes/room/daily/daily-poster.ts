import { computed, effect, untracked } from '@preact/signals-core';
import * as v from 'valibot';
import { dailyId } from '../../../engine/match/daily.ts';
import type { Action } from '../../../engine/match/match.ts';
import { DAILY_POSTING_DAYS, POLL_MS } from '../../../protocol/requests.ts';
import type { App } from '../../../shell/mode.ts';
import { humanMoves, isOver } from '../../../storage/games/game.ts';
import { dayOf } from '../../../storage/results/entry.ts';
import { resultsIn } from '../../daily/history.ts';
import { ARCHIVE_PREFIX } from '../../daily/puzzle.ts';
import type { OnlineContext } from '../../online/client-interface.ts';
import { startClient } from '../../online/start-client.ts';
import { roomWords } from '../lazy-words/index.ts';

interface Post {
  readonly date: string;
  readonly actions: Action[];
  readonly isLate: boolean;
}

let lastRoom: string | undefined;

/** Opens today's puzzle from a room, which its result then leads back to. */
export function playDaily(app: App, room: string): void {
  lastRoom = room;
  app.open({ mode: 'daily' });
}

const isRecent = (date: string, { today }: App): boolean =>
  dayOf(date) > dayOf(today.peek()) - DAILY_POSTING_DAYS;

/** The stored games are the outbox: every recent daily that the server has not been sent yet. */
export function unpostedDailies(app: App): Post[] {
  const { records, games, player } = app.profile;
  const posted = player.peek()?.postedDailies ?? [];
  return [...resultsIn(records.peek())].flatMap(([date, { isLate }]) => {
    if (!isRecent(date, app) || posted.includes(date)) return [];
    const game = [dailyId(date), ARCHIVE_PREFIX + date]
      .map((id) => games.find(id))
      .find((each) => each && isOver(each));
    return game ? { date, isLate, actions: humanMoves(game).map(({ action }) => action) } : [];
  });
}

/** Leads from the puzzle's result to the table of the room that it was opened from, or else of the player's first. */
function offerTable({ messages, open }: App, firstRoom: string): void {
  const { posted, table } = roomWords.value.daily;
  messages.inform(posted, {
    label: table,
    onPress: () => open({ room: lastRoom ?? firstRoom, tab: 'daily' }),
  });
}

/** Sends the player's finished dailies, which the server then shows in all their rooms. */
export async function postDailies({ app, server, player }: OnlineContext): Promise<void> {
  const { key } = player;
  const [room] = player.stored?.rooms ?? [];
  if (!key || !room) return;
  for (const post of unpostedDailies(app)) {
    const reply = await server.requestOnce({ type: 'post-daily', key, ...post }, v.null());
    if (!reply) return;
    if (reply.ok && app.navigation.game?.date === post.date) offerTable(app, room.code);
    if (reply.ok)
      app.profile.changePlayer((stored) =>
        stored?.key === key
          ? {
              ...stored,
              postedDailies: [...stored.postedDailies.filter((date) => isRecent(date, app)), post.date],
            }
          : stored,
      );
  }
}

/** One that was refused, as under a wrong date, is tried again this seldom. */
const RETRY_MS = 30 * POLL_MS;
let isStarted = false;

/** Posts each daily as it is finished, or once there is a connection again. */
export async function startPosting(app: App): Promise<void> {
  const client = await startClient(app, true);
  if (typeof client === 'string' || isStarted) return;
  isStarted = true;
  const post = (): void => void postDailies(client);
  const isMember = computed(() => Boolean(client.player.key && client.player.stored?.rooms.length));
  effect(() => {
    void app.profile.records.value;
    if (isMember.value && client.server.state.value === 'up') untracked(post);
  });
  setInterval(post, RETRY_MS);
}
