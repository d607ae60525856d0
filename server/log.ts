import { destination, type Logger, pino } from 'pino';

export type Log = Logger;

const MAX_UNWRITTEN_BYTES = 1_000_000;

/** JSON lines on standard error, which leaves standard output to the addresses. */
export function openLog(): Log {
  // The log may be on the disk that is full, and an error that nobody hears would end the process.
  const stream = destination({ dest: 2, sync: true, maxLength: MAX_UNWRITTEN_BYTES }).on(
    'error',
    () => 'nowhere to say it',
  );
  return pino({ formatters: { level: (level) => ({ level }) } }, stream);
}

/** Only its words: a database's error also holds the row that failed, and its connection with the password. */
export function causeOf(error: unknown): string {
  if (error instanceof AggregateError) return causeOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
