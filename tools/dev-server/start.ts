// `npm start` runs Vite's own command. This script first takes out the flags of online play, which Vite would
// refuse, and passes them to `online-plugin.ts` in the environment.
import { parseArgs } from 'node:util';
import { causeOf } from '../../server/log.ts';
import { ONLINE_FLAGS, onlineSettingsOf, withoutBrackets } from '../../server/options.ts';

const args = process.argv.slice(2);
const onlineTokens = parseArgs({ args, options: ONLINE_FLAGS, strict: false, tokens: true }).tokens.flatMap(
  (token) => (token.kind === 'option' && token.name in ONLINE_FLAGS ? [token] : []),
);
const flags = Object.fromEntries(onlineTokens.map(({ name, value }) => [name, value]));
try {
  const bare = onlineTokens.find(({ value }) => !value || value.startsWith('-'));
  if (bare) throw new Error(`${bare.rawName} needs a value.`);
  onlineSettingsOf(flags, process.env);
} catch (error) {
  console.error(`miniflota: ${causeOf(error)}`);
  process.exit(1);
}

const onlineIndexes = onlineTokens.flatMap(({ index, inlineValue }) =>
  inlineValue ? [index] : [index, index + 1],
);
const viteArgs = args
  .filter((_, index) => !onlineIndexes.includes(index))
  .flatMap((arg) => arg.split(/(?<=^--host)=/));
process.argv.splice(2, args.length, ...viteArgs.map(withoutBrackets));
process.env.MINIFLOTA_FLAGS = JSON.stringify(flags);
await import(new URL('bin/vite.js', import.meta.resolve('vite/package.json')).href);
