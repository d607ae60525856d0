import { accept, type Result, refuse } from '../engine/result.ts';
import type { Fault } from './faults.ts';

export const MAX_FILE_BYTES = 1024 * 1024;

/** Our files start with ASCII, so without a byte-order mark the place of a zero byte tells the encoding. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || first === 0 ? 'utf-16be' : 'utf-8';
}

/** A file's text, however an editor or a mail program has saved it. */
export async function textOfFile(file: Blob): Promise<Result<string, Fault>> {
  if (file.size > MAX_FILE_BYTES) return refuse({ code: 'too-large' });
  const bytes = await file.arrayBuffer().then(
    (buffer) => new Uint8Array(buffer),
    () => null,
  );
  if (!bytes) return refuse({ code: 'not-ours' });
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  // Mail adds greetings and signatures, old tools add padding, and some indent with spaces that JSON forbids.
  const [start, end] = [text.indexOf('{'), text.lastIndexOf('}')];
  const json = text.includes('miniflota') && start >= 0 && end > start ? text.slice(start, end + 1) : text;
  return accept(json.replace(/^[^\S\r\n]+/gm, ''));
}
