// Reads the command's flags and their environment variables. Every error here is written for the operator.
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import envPaths from 'env-paths';
import proxyAddress from 'proxy-addr';
import { causeOf } from './log.ts';
import type { OnlineOptions } from './online-server.ts';

/** The variable that stands in for each flag. Those that hosting platforms set have their usual names. */
export const VARIABLES = {
  port: 'PORT',
  host: 'MINIFLOTA_HOST',
  data: 'MINIFLOTA_DATA',
  database: 'DATABASE_URL',
  redis: 'REDIS_URL',
  'trust-proxy': 'MINIFLOTA_TRUST_PROXY',
  'delete-after': 'MINIFLOTA_DELETE_AFTER',
  'push-services': 'MINIFLOTA_PUSH_SERVICES',
  'metrics-port': 'MINIFLOTA_METRICS_PORT',
  'metrics-host': 'MINIFLOTA_METRICS_HOST',
} as const;

type Flag = keyof typeof VARIABLES;
export type Flags = Partial<Record<Flag, string>>;

const HELP: Record<Flag, readonly [value: string, text: string]> = {
  port: ['N', '4747 by default, and 0 for any free one'],
  host: ['H', '127.0.0.1 by default; with no value, this network too'],
  data: ['DIR', "SQLite's folder; your data folder by default"],
  database: ['URL', 'PostgreSQL instead of SQLite'],
  redis: ['URL', 'Redis 7, for many processes on one PostgreSQL'],
  'trust-proxy': ['LIST', 'whose X-Forwarded-For is believed; loopback by default'],
  'delete-after': ['DAYS', 'deletes games that are idle for so long; none by default'],
  'push-services': ['LIST', "push services to allow besides the browsers' own"],
  'metrics-port': ['N', 'serves /metrics for Prometheus; off by default'],
  'metrics-host': ['H', 'the address of that port; 127.0.0.1 by default'],
};

const FLAGS = Object.keys(VARIABLES) as Flag[];

export const USAGE = `Usage: miniflota [flags]                   serves the game and referees online games
       miniflota backup FILE [--data DIR]  copies the SQLite store, even while it is in use

Each flag overrides the environment variable beside it.
${FLAGS.map((flag) => `  ${`--${flag} ${HELP[flag][0]}`.padEnd(22)}${VARIABLES[flag].padEnd(25)}${HELP[flag][1]}`).join('\n')}`;

const stringOptions = <Name extends Flag>(names: readonly Name[]): Record<Name, { type: 'string' }> =>
  Object.fromEntries(names.map((name) => [name, { type: 'string' }])) as Record<Name, { type: 'string' }>;

/** The flags that `npm start` also takes. */
export const ONLINE_FLAGS = stringOptions([
  'data',
  'database',
  'redis',
  'trust-proxy',
  'delete-after',
  'push-services',
]);

export type OnlineSettings = Omit<OnlineOptions, 'log'>;

export interface Listening {
  readonly port: number;
  readonly host: string;
}

export interface ServeOptions extends OnlineSettings, Listening {
  readonly command: 'serve';
  readonly metrics: Listening | undefined;
}

export type Command =
  | ServeOptions
  | { readonly command: 'backup'; readonly data: string; readonly file: string }
  | { readonly command: 'help' };

/** A value, with the flag or the variable that it came from. */
interface Setting {
  readonly source: string;
  readonly value: string;
}

/** `docker run --env-file` leaves the quotes around a value, and a file from Windows leaves a carriage return. */
const unquoted = (text = ''): string => text.trim().replace(/^(["'])(.*)\1$/, '$2');

/** An empty value counts as none. */
function settingOf(flag: Flag, flags: Flags, environment: NodeJS.ProcessEnv): Setting | undefined {
  const given = flags[flag];
  const value = given || unquoted(environment[VARIABLES[flag]]);
  return value ? { source: given ? `--${flag}` : VARIABLES[flag], value } : undefined;
}

/** A shell does not expand `~` after `=` or inside quotes. */
const expandHome = (path: string): string => path.replace(/^~(?=$|[\\/])/, () => homedir());

/** An IPv6 address is often copied from a URL, with its brackets. */
export const withoutBrackets = (host: string): string => host.replace(/^\[(.*)]$/, '$1');

const listIn = (input: string): string[] => input.split(/[\s,]+/).filter(Boolean);

function parseDays({ source, value }: Setting): number {
  if (!/^[1-9]\d{0,4}$/.test(value.trim()))
    throw new Error(`${source} takes a number of days from 1 to 99999, like 90, and not "${value}".`);
  return Number(value);
}

function parsePort({ source, value }: Setting): number {
  if (!/^\d+$/.test(value) || Number(value) > 65535)
    throw new Error(`"${value}" is not a port. Give ${source} a number from 0 to 65535.`);
  return Number(value);
}

/** A host's name alone means https. */
function parsePushServices({ source, value }: Setting): string[] {
  return listIn(value).map((input) => {
    const address = input.includes('://') ? input : `https://${input}`;
    if (!/^https?:\/\/[^*]+$/i.test(address) || !URL.canParse(address))
      throw new Error(`${source} takes addresses like https://push.example.org, and not "${input}".`);
    return new URL(address).origin;
  });
}

function parseProxies({ source, value }: Setting): string[] {
  try {
    proxyAddress.compile(listIn(value));
    return listIn(value);
  } catch (error) {
    throw new Error(`${source} takes addresses and ranges, like 10.0.0.0/8 (${causeOf(error)}).`);
  }
}

// These two messages leave out the URL, which may contain a password.
function parseDatabase({ source, value }: Setting): string {
  if (!/^postgres(ql)?:\/\//.test(value))
    throw new Error(`${source} takes an address that starts with postgres://.`);
  return value;
}

function parseRedis({ source, value }: Setting): string {
  if (!/^rediss?:\/\//.test(value) || !URL.canParse(value) || !/^\/?\d*$/.test(new URL(value).pathname))
    throw new Error(`${source} takes an address like redis://:PASSWORD@HOST:6379, or rediss:// for TLS.`);
  // A password is often pasted in as it is, and a % in it is then no escape.
  return value.replace(/%(?![\da-f]{2})/gi, '%25');
}

export function onlineSettingsOf(flags: Flags, environment: NodeJS.ProcessEnv): OnlineSettings {
  const read = <Value>(flag: Flag, parse: (setting: Setting) => Value): Value | undefined => {
    const setting = settingOf(flag, flags, environment);
    return setting && parse(setting);
  };
  if (flags.data && flags.database) throw new Error('give --data or --database, not both.');
  const data = read('data', ({ value }) => expandHome(value)) ?? envPaths('miniflota', { suffix: '' }).data;
  return {
    // npm runs a script in the package's folder, and puts the folder that it was called from in INIT_CWD.
    data: resolve(environment.npm_lifecycle_event === 'start' ? (environment.INIT_CWD ?? '') : '', data),
    database: flags.data ? undefined : read('database', parseDatabase),
    redis: read('redis', parseRedis),
    proxies: read('trust-proxy', parseProxies) ?? ['loopback'],
    deleteAfter: read('delete-after', parseDays),
    pushServices: read('push-services', parsePushServices) ?? [],
  };
}

/** Says where games are stored, for a message to the operator. */
export function describeStore({ data, database }: OnlineSettings): string {
  return database ? 'the PostgreSQL database' : data;
}

function parseFlags(input: readonly string[]): { values: Flags & { help?: boolean }; positionals: string[] } {
  const args = input.map((arg, index) =>
    arg === '--host' && (input[index + 1] ?? '-').startsWith('-') ? '--host=0.0.0.0' : arg,
  );
  const options = { ...stringOptions(FLAGS), help: { type: 'boolean', short: 'h' } } as const;
  try {
    return parseArgs({ args, options, allowPositionals: args.includes('backup') });
  } catch (error) {
    throw new Error(`${causeOf(error).replace(/(:\/\/[^:]*:)\S*@/, '$1…@')}\n\n${USAGE}`);
  }
}

function backupCommand(
  [command, file, ...rest]: readonly string[],
  { data, database }: OnlineSettings,
): Command {
  if (command !== 'backup' || !file || rest.length > 0)
    throw new Error('backup takes the name of one new file, as in "miniflota backup games.sqlite".');
  if (database)
    throw new Error('backup copies SQLite, but the games are in PostgreSQL. Use pg_dump, or give --data.');
  return { command, data, file: resolve(expandHome(file)) };
}

export function readOptions(input: readonly string[], environment: NodeJS.ProcessEnv): Command {
  const { values: flags, positionals } = parseFlags(input);
  if (flags.help) return { command: 'help' };
  const settings = onlineSettingsOf(flags, environment);
  if (positionals.length > 0) return backupCommand(positionals, settings);

  const hostIn = (flag: Flag): string =>
    withoutBrackets(settingOf(flag, flags, environment)?.value ?? '127.0.0.1');
  const [port, metricsPort] = (['port', 'metrics-port'] as const).map((flag) => {
    const setting = settingOf(flag, flags, environment);
    return setting && parsePort(setting);
  });
  if (flags['metrics-host'] && metricsPort === undefined)
    throw new Error('--metrics-host needs --metrics-port too.');
  const site = { port: port ?? 4747, host: hostIn('host') };
  if (metricsPort && metricsPort === site.port)
    throw new Error('the metrics need a port other than the public one.');
  const metrics = metricsPort === undefined ? undefined : { port: metricsPort, host: hostIn('metrics-host') };
  return { command: 'serve', ...site, metrics, ...settings };
}
