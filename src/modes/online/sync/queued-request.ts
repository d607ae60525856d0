import * as v from 'valibot';
import { AnyAction, Count } from '../../../protocol/requests.ts';

export const QueuedRequest = v.variant('type', [
  v.object({ type: v.literal('act'), round: Count, turn: Count, action: AnyAction }),
  v.object({ type: v.literal('rematch'), round: Count, rules: v.optional(v.unknown()) }),
  v.object({ type: v.picklist(['withdraw-rematch', 'call-off']), round: Count }),
]);
/** A request that can wait for a connection, without the seat's code and secret. */
export type QueuedRequest = v.InferOutput<typeof QueuedRequest>;
