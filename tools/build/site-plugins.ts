import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { VitePWA } from 'vite-plugin-pwa';
import { OLDEST, OLDEST_NAMED } from '../../src/platform/supported-browsers.ts';

/** The server that a static build connects to, from the environment variable `ONLINE_SERVER`. */
export function onlineServerUrl(): URL | undefined {
  const named = process.env.ONLINE_SERVER?.trim();
  if (!named) return undefined;
  if (!/^https?:\/\/[^\s;,'"?#@]+$/.test(named) || !URL.canParse(named))
    throw new Error(
      `ONLINE_SERVER is "${named}". It must be an address like https://example.org/miniflota/.`,
    );
  return new URL(named.replace(/\/?$/, '/'));
}

const POLICY = [
  "default-src 'none'",
  "style-src 'self'",
  "img-src 'self' data: blob:",
  "font-src 'self'",
  "media-src 'self'",
  ["connect-src 'self'", onlineServerUrl()?.origin.replace(/^http(.*)/, 'ws$1 $&')].filter(Boolean).join(' '),
  "worker-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** Allows the page's one inline script by its hash. Browsers turn CRLF into LF before hashing, so this does too. */
function scriptPolicy(html: string): string {
  const inline = /<script>(.*?)<\/script>/s.exec(html)?.[1]?.replaceAll('\r\n', '\n') ?? '';
  return `script-src 'self' 'sha256-${createHash('sha256').update(inline).digest('base64')}'`;
}

/**
 * Puts the policy in the page, so that it applies on any host. The development server needs inline styles, so
 * it gets no policy.
 */
export function contentSecurityPolicy(): Plugin {
  return {
    name: 'content-security-policy',
    apply: 'build',
    transformIndexHtml: (html) =>
      html.replace(
        /<meta charset[^>]*>/,
        `$&\n    <meta http-equiv="Content-Security-Policy" content="${POLICY}; ${scriptPolicy(html)}" />`,
      ),
  };
}

/**
 * Builds for the oldest supported browsers. Also writes their versions into the page, for a browser that is
 * too old to parse the script.
 */
export function oldestBrowsers(): Plugin {
  const { safari, chrome, firefox } = OLDEST;
  const target = [`safari${safari}`, `ios${safari}`, `chrome${chrome}`, `edge${chrome}`, `firefox${firefox}`];
  return {
    name: 'oldest-browsers',
    config: () => ({
      build: { target },
      css: {
        transformer: 'lightningcss',
        // Lightning CSS wants a major version in the third byte.
        lightningcss: {
          drafts: { customMedia: true },
          targets: {
            safari: safari << 16,
            ios_saf: safari << 16,
            chrome: chrome << 16,
            firefox: firefox << 16,
          },
        },
      },
    }),
    transformIndexHtml: { order: 'pre', handler: (html) => html.replace('OLDEST_BROWSERS', OLDEST_NAMED) },
  };
}

/** Adds the Open Graph tags. Chat apps need absolute URLs, so a publisher sets `SITE_URL`. */
export function linkPreview(): Plugin {
  const site = process.env.SITE_URL?.replace(/\/?$/, '/') ?? './';
  const properties = {
    'og:type': 'website',
    'og:url': site,
    'og:title': 'Miniflota',
    'og:description': 'Battleship on a night sea. Free, no account, no tracking.',
    'og:image': `${site}preview.jpg`,
    'twitter:card': 'summary_large_image',
  };
  return {
    name: 'link-preview',
    transformIndexHtml: () =>
      Object.entries(properties).map(([property, content]) => ({
        tag: 'meta',
        attrs: { property, content },
        injectTo: 'head',
      })),
  };
}

/**
 * The service worker is generated after the bundle, so the compression plugin does not see it there. Workbox
 * writes it to this path instead, and the compression plugin copies it into the site as an artifact.
 */
const SERVICE_WORKER = resolve('node_modules/.tmp/sw.js');

const PUSH_WORKER = 'push-worker.js';

/** Compiles the service worker's handlers of push messages. They import only types, so the result is a plain script. */
export function pushWorker(): Plugin {
  return {
    name: 'push-worker',
    apply: 'build',
    buildStart() {
      this.emitFile({ type: 'chunk', id: 'src/modes/online/push/push-worker.ts', fileName: PUSH_WORKER });
    },
    generateBundle(_, { [PUSH_WORKER]: chunk }) {
      // An imported script shares the worker's global scope, where its minified names would clash with Workbox's.
      if (chunk?.type === 'chunk') chunk.code = `(() => {${chunk.code}})();`;
    },
  };
}

/** Generates the manifest and the service worker. Needs `precompress` after it, which copies the worker. */
export function offlineCopy(): Plugin[] {
  return VitePWA({
    registerType: 'prompt',
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: 'Miniflota',
      short_name: 'Miniflota',
      description: 'Battleship on a night sea.',
      start_url: './',
      scope: './',
      display: 'standalone',
      background_color: '#051427',
      theme_color: '#051427',
      icons: [
        { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
    workbox: {
      swDest: SERVICE_WORKER,
      globPatterns: ['**/*.{html,js,css,svg,webm,mp3,woff2}', 'firmware/*.{hex,csv,zip}'],
      // Every other subset of the typeface is in use: Romanian's ă is in the Vietnamese one.
      globIgnores: ['**/*-thai-*', '**/online-*'],
      // The online code is fetched only by those who play online, and is cached on first use.
      runtimeCaching: [
        {
          urlPattern: /\/assets\/online-/,
          handler: 'CacheFirst',
          options: { cacheName: 'miniflota-online', expiration: { maxEntries: 16 } },
        },
      ],
      importScripts: [PUSH_WORKER],
      ignoreURLParametersMatching: [/./],
      navigateFallback: null,
      clientsClaim: true,
      inlineWorkboxRuntime: true,
    },
  });
}

/** Writes a `.br` and a `.gz` beside each text file. */
export function precompress(): Plugin[] {
  const compress = compression({
    include: /\.(html|js|css|svg|webmanifest)$/,
    skipIfLargerOrEqual: false,
    artifacts: () => [{ src: SERVICE_WORKER }],
  });
  // Brotli takes most of the build's time, which Rolldown would otherwise report as a slow plugin.
  const config = () => ({ build: { rolldownOptions: { checks: { bundlerTimings: false } } } });
  return [compress, { name: 'no-timing-warning', config }];
}
