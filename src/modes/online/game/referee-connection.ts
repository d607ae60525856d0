import { dequal } from 'dequal/lite';
import { required } from '../../../engine/result.ts';
import type { OnlineGameView, Refusal } from '../../../protocol/replies.ts';
import type { Connection, RefereeMessage } from '../../../referee/connection.ts';
import type { QueuedRequest } from '../sync/queued-request.ts';
import type { WatchedGame } from '../sync/watched-games.ts';

/** Whether `later` is of the same round as `earlier`, and starts with all of its events. */
export function continues(later: OnlineGameView, earlier: OnlineGameView): boolean {
  return (
    later.round === earlier.round && dequal(later.events.slice(0, earlier.events.length), earlier.events)
  );
}

type Act = Extract<QueuedRequest, { type: 'act' }>;

/** Presents the current round of an online game as the `Connection` that a seat expects of any referee. */
export function connectionTo(
  { replica, outbox }: WatchedGame,
  onClaimRefused: (refusal: Refusal) => void,
): Connection {
  const start = required(replica.view.peek(), 'view of the game');
  const { round, rules, viewerStarts, events } = start;
  let queued: Act | undefined;
  let notify: ((message: RefereeMessage) => void) | undefined;

  // An accepted action has already ended the seat's wait with its event. This ends the wait for a refused one.
  const endWait = ({ turn, action }: Act): void =>
    notify?.({ type: 'refused', turn, action: action.type, code: 'not-stored' });

  // A claim is never queued. By the time that it could be sent, the outage would have given the opponent more time.
  const claim = async (act: Act): Promise<void> => {
    const reply = await replica.send(act);
    if (!reply?.ok) await replica.refresh();
    if (!reply?.ok && !replica.view.peek()?.record) onClaimRefused(reply?.refusal ?? { code: 'not-stored' });
    endWait(act);
  };

  return {
    welcome: { terms: { rules, viewerStarts, isHunt: false }, events },

    send(request) {
      if (request.type === 'sync') return void replica.refresh();
      const act = { ...request, round };
      if (act.action.type === 'claim') return void claim(act);
      outbox.add(act);
      queued = act;
    },

    listen(listener) {
      notify = listener;
      // `waiting` also changes with every new view.
      return outbox.waiting.subscribe((waiting) => {
        const [view, act] = [replica.view.peek(), queued];
        if (view && continues(view, start)) listener({ type: 'events', from: 0, events: view.events });
        if (!act || act !== queued || waiting.some((request) => dequal(request, act))) return;
        queued = undefined;
        endWait(act);
      });
    },
  };
}
