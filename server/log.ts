import { destination, type Logger, pino } from 'pino';

export type Log = Logger;

/** JSON lines on standard error, which leaves standard output to the addresses. */
export function openLog(): Log {
  return pino({ formatters: { level: (level) => ({ level }) } }, destination(2));
}

/** Only its words: a database's error also holds the row that failed, and its connection with the password. */
export function causeOf(error: unknown): string {
  if (error instanceof AggregateError) return causeOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
