import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';

const TEXT_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.webmanifest': 'application/manifest+json',
};

/** An empty page on the stock Phaser build, with its default settings, that draws one full-screen image. */
const BASELINE = `<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
<body style="margin:0;overflow:hidden"><script src="phaser.js"></script><script>
new Phaser.Game({ width: innerWidth, height: innerHeight, banner: false, scene: { create() {
  const texture = this.textures.createCanvas('image', 512, 512);
  texture.context.fillStyle = '#0a4257';
  texture.context.fillRect(0, 0, 512, 512);
  this.add.image(0, 0, texture.refresh()).setOrigin(0).setDisplaySize(innerWidth, innerHeight);
  this.game.events.once('postrender', () => document.body.classList.add('is-drawn'));
} } });
</script>`;

export interface StaticHost {
  readonly address: string;
  /** Each file of the game by its path, compressed as it is sent. */
  readonly files: ReadonlyMap<string, Buffer>;
  /** The path of every response that carried a body, in order. */
  readonly served: string[];
  readonly close: () => void;
}

/** Serves the build and the baseline as a static host such as GitHub Pages does: gzipped, and cacheable for a while. */
export async function startStaticHost(): Promise<StaticHost> {
  const compressed = (path: string, contents: Buffer): [string, Buffer] => [
    path,
    extname(path) in TEXT_TYPES ? gzipSync(contents) : contents,
  ];
  const paths = readdirSync('dist', { recursive: true, encoding: 'utf8' }).filter((path) =>
    statSync(join('dist', path)).isFile(),
  );
  const files = new Map(
    paths.map((path) => compressed(`/${path.replaceAll('\\', '/')}`, readFileSync(join('dist', path)))),
  );
  const baseline = new Map([
    compressed('/baseline/index.html', Buffer.from(BASELINE)),
    compressed('/baseline/phaser.js', readFileSync('node_modules/phaser/dist/phaser.min.js')),
  ]);
  const served: string[] = [];
  const server = createServer((request, response) => {
    const path = new URL(request.url ?? '/', 'http://site').pathname.replace(/\/$/, '/index.html');
    const body = files.get(path) ?? baseline.get(path);
    const type = TEXT_TYPES[extname(path)];
    const headers = {
      'Cache-Control': 'max-age=600',
      ETag: '"1"',
      ...(type && { 'Content-Type': type, 'Content-Encoding': 'gzip' }),
    };
    if (!body || request.headers['if-none-match']) {
      response.writeHead(body ? 304 : 404).end();
      return;
    }
    served.push(path);
    response.writeHead(200, headers).end(body);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return { address, files, served, close: () => server.close().closeAllConnections() };
}
