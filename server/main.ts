// The `miniflota` command.
import { causeOf } from './log.ts';
import { readOptions, USAGE } from './options.ts';

try {
  const options = readOptions(process.argv.slice(2), process.env);
  if (options.command === 'help') console.log(USAGE);
  else if (options.command === 'serve') await (await import('./serve.ts')).serve(options);
  else {
    (await import('./store/sqlite-backup.ts')).backUp(options.data, options.file);
    console.log(`Copied the store in ${options.data} to ${options.file}`);
  }
} catch (error) {
  console.error(`miniflota: ${causeOf(error)}`);
  process.exit(1);
}
