import * as v from 'valibot';
import { accept, type Result, refuse } from '../../src/engine/result.ts';
import type { Refusal, VersionMismatch } from '../../src/protocol/replies.ts';
import { MAX_REQUEST_BYTES, PROTOCOL_VERSION, Request } from '../../src/protocol/requests.ts';
import { RoomRequest } from '../../src/protocol/room-requests.ts';

export type AnyRequest = Request | RoomRequest;

/** By type. Valibot's `variant` would try each of the forty in turn. */
const SCHEMAS = new Map<unknown, v.GenericSchema<unknown, AnyRequest>>(
  [...Request.options, ...RoomRequest.options].map((schema) => [schema.entries.type.literal, schema]),
);

export function mismatchOf({ protocol }: Record<string, unknown>): VersionMismatch | undefined {
  if (protocol === PROTOCOL_VERSION) return undefined;
  return typeof protocol === 'number' && protocol > PROTOCOL_VERSION ? 'server-too-old' : 'client-too-old';
}

function isTooLarge(parts: readonly unknown[]): boolean {
  try {
    return Buffer.byteLength(JSON.stringify(parts)) > MAX_REQUEST_BYTES;
  } catch {
    // The message is nested so deeply that the stack overflowed.
    return true;
  }
}

/** `parts` are a message's event name and its arguments. */
export function parseRequest(parts: readonly unknown[]): Result<AnyRequest, Refusal> {
  if (isTooLarge(parts)) return refuse({ code: 'too-large' });
  if (parts[0] !== 'request') return refuse({ code: 'bad-message', field: 'event' });
  const schema = SCHEMAS.get(Object(parts[1]).type);
  if (!schema) return refuse({ code: 'bad-message', field: 'type' });
  const { success, output, issues } = v.safeParse(schema, parts[1], { abortEarly: true });
  return success ? accept(output) : refuse({ code: 'bad-message', field: v.getDotPath(issues[0]) ?? 'type' });
}
