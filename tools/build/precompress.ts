import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import type { Plugin } from 'vite';

const TEXT = /\.(html|js|css|svg|webmanifest)$/;
const PACKERS = { br: promisify(brotliCompress), gz: promisify(gzip) };

async function pack(path: string): Promise<void> {
  const text = await readFile(path);
  for (const [ending, packer] of Object.entries(PACKERS))
    await writeFile(`${path}.${ending}`, await packer(text));
}

/** Writes a `.br` and a `.gz` beside each text file. It runs last, so that the service worker is among them. */
export function precompress(): Plugin {
  return {
    name: 'precompress',
    apply: 'build',
    enforce: 'post',
    closeBundle: {
      order: 'post',
      sequential: true,
      async handler(error) {
        if (error) return;
        const { outDir } = this.environment.config.build;
        const paths = await readdir(outDir, { recursive: true });
        await Promise.all(paths.filter((path) => TEXT.test(path)).map((path) => pack(join(outDir, path))));
      },
    },
  };
}
