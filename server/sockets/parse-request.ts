import * as v from 'valibot';
import { accept, type Result, refuse } from '../../src/engine/result.ts';
import type { Refusal, VersionMismatch } from '../../src/protocol/replies.ts';
import { MAX_REQUEST_BYTES, PROTOCOL_VERSION, Request } from '../../src/protocol/requests.ts';
import { RoomRequest } from '../../src/protocol/room-requests.ts';

const AnyRequest = v.variant('type', [...Request.options, ...RoomRequest.options]);
export type AnyRequest = v.InferOutput<typeof AnyRequest>;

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
  const { success, output, issues } = v.safeParse(AnyRequest, parts[1], { abortEarly: true });
  return success ? accept(output) : refuse({ code: 'bad-message', field: v.getDotPath(issues[0]) ?? 'type' });
}
