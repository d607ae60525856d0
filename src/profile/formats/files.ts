import { accept, type Result, refuse } from '../../engine/result.ts';
import type { Fault } from './faults.ts';

const MAX_FILE_BYTES = 20 * 1024 * 1024;

/** Mail adds greetings and signatures, old tools add padding, and some indent with spaces that JSON forbids. */
export function documentIn(text: string): string {
  const [start, end] = [text.indexOf('{'), text.lastIndexOf('}')];
  const json = text.includes('miniflota') && start >= 0 && end > start ? text.slice(start, end + 1) : text;
  return json.replace(/^[^\S\r\n]+/gm, '');
}

export async function textOfFile(file: Blob): Promise<Result<string, Fault>> {
  if (file.size > MAX_FILE_BYTES) return refuse({ code: 'too-large' });
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(accept(documentIn(String(reader.result))));
    reader.onerror = () => resolve(refuse({ code: 'not-ours' }));
    reader.readAsText(file);
  });
}
