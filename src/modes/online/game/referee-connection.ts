import { dequal } from 'dequal/lite';
import type { OnlineGameView } from '../../../protocol/replies.ts';
import type { Connection } from '../../../referee/connection.ts';
import type { GameReplica } from '../sync/game-replica.ts';
import type { Outbox, Queued } from '../sync/outbox.ts';

/** Whether one view is of the same game as another, and no earlier in it. */
export function continues(later: OnlineGameView, earlier: OnlineGameView): boolean {
  return (
    later.round === earlier.round && dequal(later.events.slice(0, earlier.events.length), earlier.events)
  );
}

/** One game at a table, as the line to a referee that a seat expects. So playback cannot tell that it is far. */
export function connectionTo(table: GameReplica, outbox: Outbox, start: OnlineGameView): Connection {
  const { round, rules, viewerStarts, events } = start;
  let sent: Extract<Queued, { type: 'act' }> | undefined;
  return {
    welcome: { terms: { rules, viewerStarts, isHunt: false }, events },

    send(request) {
      if (request.type === 'sync') return void table.watch();
      const act = { ...request, round };
      outbox.add(act);
      sent = act;
    },

    listen(listener) {
      // It changes with every view too.
      return outbox.waiting.subscribe((waiting) => {
        const view = table.view.peek();
        if (view && continues(view, start)) listener({ type: 'events', from: 0, events: view.events });
        if (!sent || waiting.some((request) => dequal(request, sent))) return;
        const { turn, action } = sent;
        sent = undefined;
        // If the action was made, the events have ended the seat's wait already. If it was refused, this does.
        // The seat needs no cause, which the outbox has reported.
        listener({ type: 'refused', turn, action: action.type, code: 'not-stored' });
      });
    },
  };
}
