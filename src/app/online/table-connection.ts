import { dequal } from 'dequal/lite';
import type { Refusal, TableView } from '../../protocol/replies.ts';
import type { Connection, Message } from '../../referee/connection.ts';
import type { TableCopy } from './table-copy.ts';

/** Whether one view is of the same game as another, and no earlier in it. */
export function continues(later: TableView, earlier: TableView): boolean {
  return (
    later.round === earlier.round && dequal(later.events.slice(0, earlier.events.length), earlier.events)
  );
}

/** One game at a table, as the line to a referee that a seat expects. So playback cannot tell that it is far. */
export function connectionTo(
  table: TableCopy,
  start: TableView,
  onRefused: (refusal: Refusal) => void,
): Connection {
  const { round, rules, viewerStarts, events } = start;
  const listeners = new Set<(message: Message) => void>();
  return {
    welcome: { terms: { rules, viewerStarts, isHunt: false }, events },

    async send(request) {
      if (request.type === 'sync') return void table.watch();
      const { turn, action } = request;
      const reply = await table.change({ type: 'act', round, turn, action });
      if (reply?.ok) return;
      // These two are what an action gets that was sent twice, or that another tab was first with.
      if (reply && reply.refusal.code !== 'stale' && reply.refusal.code !== 'already-placed')
        onRefused(reply.refusal);
      // The table has asked for the news by now, so this only ends the seat's wait.
      for (const listener of listeners)
        listener({ type: 'refused', turn, action: action.type, code: 'not-stored' });
    },

    listen(listener) {
      listeners.add(listener);
      const stop = table.view.subscribe(
        (view) =>
          view && continues(view, start) && listener({ type: 'events', from: 0, events: view.events }),
      );
      return () => {
        stop();
        listeners.delete(listener);
      };
    },
  };
}
