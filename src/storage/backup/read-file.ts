import { accept, type Result, refuse } from '../../engine/result.ts';
import type { ReadError } from '../formats/read-errors.ts';

const MAX_FILE_BYTES = 20 * 1024 * 1024;

/** Strips text around the JSON, such as an email's greeting. Indentation goes too: it may use no-break spaces. */
export function extractJson(text: string): string {
  const [start, end] = [text.indexOf('{'), text.lastIndexOf('}')];
  const json = text.includes('miniflota') && start >= 0 && end > start ? text.slice(start, end + 1) : text;
  return json.replace(/^[^\S\r\n]+/gm, '');
}

/** A file with no UTF-16 byte-order mark is taken to be UTF-8. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

export async function textOfFile(file: Blob): Promise<Result<string, ReadError>> {
  if (file.size > MAX_FILE_BYTES) return refuse({ code: 'too-large' });
  const buffer = await file.arrayBuffer().catch(() => undefined);
  // Reading fails if, for example, the player dropped a folder.
  if (!buffer) return refuse({ code: 'not-ours' });
  const bytes = new Uint8Array(buffer);
  try {
    return accept(extractJson(new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes)));
  } catch {
    return refuse({ code: 'bad-encoding' });
  }
}
