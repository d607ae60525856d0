// `npm start`: Vite's own command, with the flags of online play besides.
import { parseArgs } from 'node:util';
import { causeOf } from '../server/log.ts';
import { ONLINE_FLAGS, onlineSettingsOf, withoutBrackets } from '../server/options.ts';

const args = process.argv.slice(2);
const ours = parseArgs({ args, options: ONLINE_FLAGS, strict: false, tokens: true }).tokens.flatMap(
  (token) => (token.kind === 'option' && token.name in ONLINE_FLAGS ? [token] : []),
);
const flags = Object.fromEntries(ours.map(({ name, value }) => [name, value]));
try {
  const bare = ours.find(({ value }) => !value || value.startsWith('-'));
  if (bare) throw new Error(`${bare.rawName} needs a value.`);
  onlineSettingsOf(flags, process.env);
} catch (error) {
  console.error(`miniflota: ${causeOf(error)}`);
  process.exit(1);
}

const taken = ours.flatMap(({ index, inlineValue }) => (inlineValue ? [index] : [index, index + 1]));
const vites = args.filter((_, index) => !taken.includes(index)).flatMap((arg) => arg.split(/(?<=^--host)=/));
process.argv.splice(2, args.length, ...vites.map(withoutBrackets));
process.env.MINIFLOTA_FLAGS = JSON.stringify(flags);
await import(new URL('bin/vite.js', import.meta.resolve('vite/package.json')).href);
