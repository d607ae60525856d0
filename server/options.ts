import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import envPaths from 'env-paths';
import proxyAddress from 'proxy-addr';
import { causeOf } from './log.ts';
import type { OnlineOptions } from './online-server.ts';

export const USAGE = `Usage: miniflota [--port N] [--host H] [--data DIR] [--database URL] [--trust-proxy LIST]
                 [--delete-after DAYS] [--push-services LIST]

Serves the game, referees online games, and prints its address.
  --port N             the port: PORT or 4747 by default, and 0 for any free one
  --host H             the address to listen on; 127.0.0.1 by default.
                       With no value, or 0.0.0.0, a phone on the same network can join
  --data DIR           where online games are kept, in SQLite; your data folder by default
  --database URL       keeps them in PostgreSQL instead; DATABASE_URL by default
  --trust-proxy LIST   the proxies whose X-Forwarded-For is believed, like 10.0.0.0/8; loopback by default
  --delete-after DAYS  deletes games that have been idle for so long; by default, no game is deleted
  --push-services LIST push services to allow besides the browsers' own, like https://push.example.org`;

/** The flags that `npm start` also takes. */
export const ONLINE_FLAGS = {
  data: { type: 'string' },
  database: { type: 'string' },
  'trust-proxy': { type: 'string' },
  'delete-after': { type: 'string' },
  'push-services': { type: 'string' },
} as const;

export type OnlineFlags = Partial<Record<keyof typeof ONLINE_FLAGS, string>>;

export type OnlineSettings = Pick<
  OnlineOptions,
  'data' | 'database' | 'proxies' | 'deleteAfter' | 'pushServices'
>;

/** A shell does not expand `~` after `=` or inside quotes. */
const expandHome = (path: string): string => path.replace(/^~(?=$|[\\/])/, () => homedir());

/** An IPv6 address is often copied from a URL, with its brackets. */
export const withoutBrackets = (host: string): string => host.replace(/^\[(.*)]$/, '$1');

function parseDays(input: string | undefined): number | undefined {
  if (input === undefined) return undefined;
  if (!/^[1-9]\d{0,4}$/.test(input.trim()))
    throw new Error(`--delete-after takes a number of days from 1 to 99999, like 90, and not "${input}".`);
  return Number(input);
}

const listIn = (input: string): string[] => input.split(/[\s,]+/).filter(Boolean);

/** A host's name alone means https. */
function parsePushService(input: string): string {
  const address = input.includes('://') ? input : `https://${input}`;
  if (!/^https?:\/\/[^*]+$/i.test(address) || !URL.canParse(address))
    throw new Error(`--push-services takes addresses like https://push.example.org, and not "${input}".`);
  return new URL(address).origin;
}

/** Throws an error whose message is written for the operator. */
export function onlineSettingsOf(flags: OnlineFlags, environment: NodeJS.ProcessEnv): OnlineSettings {
  if (flags.data && flags.database) throw new Error('give --data or --database, not both.');
  const database = flags.database || (flags.data ? undefined : environment.DATABASE_URL || undefined);
  // The message leaves out the URL, which may contain a password.
  if (database && !/^postgres(ql)?:\/\//.test(database))
    throw new Error('--database and DATABASE_URL take an address that starts with postgres://.');
  const proxies = listIn(flags['trust-proxy'] ?? 'loopback');
  try {
    proxyAddress.compile(proxies);
  } catch (error) {
    throw new Error(`--trust-proxy takes addresses and ranges, like 10.0.0.0/8 (${causeOf(error)}).`);
  }
  const data = expandHome(flags.data ?? '') || envPaths('miniflota', { suffix: '' }).data;
  // npm runs a script in the package's folder, and puts the folder that it was called from in INIT_CWD.
  return {
    data: resolve(environment.npm_lifecycle_event === 'start' ? (environment.INIT_CWD ?? '') : '', data),
    database,
    proxies,
    deleteAfter: parseDays(flags['delete-after']),
    pushServices: listIn(flags['push-services'] ?? '').map(parsePushService),
  };
}

/** Says where games are stored, for a message to the operator. */
export function describeStore({ data, database }: OnlineSettings): string {
  return database ? 'the PostgreSQL database' : data;
}

export interface CommandOptions extends OnlineSettings {
  readonly port: number;
  readonly host: string;
}

function parseFlags(input: readonly string[]): OnlineFlags & { port?: string; host: string; help?: boolean } {
  const args = input.map((arg, index) =>
    arg === '--host' && (input[index + 1] ?? '-').startsWith('-') ? '--host=0.0.0.0' : arg,
  );
  try {
    return parseArgs({
      args,
      options: {
        ...ONLINE_FLAGS,
        port: { type: 'string' },
        host: { type: 'string', default: '127.0.0.1' },
        help: { type: 'boolean', short: 'h' },
      },
    }).values;
  } catch (error) {
    throw new Error(`${causeOf(error).replace(/(:\/\/[^:]*:)\S*@/, '$1…@')}\n\n${USAGE}`);
  }
}

/** Throws an error whose message is written for the operator. */
export function readOptions(
  input: readonly string[],
  environment: NodeJS.ProcessEnv,
): CommandOptions | 'help' {
  const { port = environment.PORT || '4747', host, help, ...flags } = parseFlags(input);
  if (help) return 'help';
  if (!/^\d+$/.test(port) || Number(port) > 65535)
    throw new Error(`"${port}" is not a port. Give a number from 0 to 65535.`);
  return { port: Number(port), host: withoutBrackets(host), ...onlineSettingsOf(flags, environment) };
}
