import { destination, type Logger, pino } from 'pino';

export type Log = Logger;

const MAX_UNWRITTEN_BYTES = 1_000_000;

/** Logs JSON lines to standard error. Standard output is left for the server's addresses. */
export function openLog(): Log {
  // The log may be on a full disk, and an unhandled stream error would end the process.
  const stream = destination({ dest: 2, sync: true, maxLength: MAX_UNWRITTEN_BYTES }).on(
    'error',
    () => 'ignored',
  );
  return pino({ formatters: { level: (level) => ({ level }) } }, stream);
}

/** Returns only the message. A database's error object also holds the failed row and the connection's password. */
export function causeOf(error: unknown): string {
  if (error instanceof AggregateError) return causeOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
