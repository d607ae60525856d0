import { defineConfig } from 'vitest/config';
import { LANGUAGES } from './src/i18n/language.ts';
import { compileEarly, listGameFiles } from './tools/build/first-load.ts';
import { leanPhaser } from './tools/build/lean-phaser.ts';
import { server } from './tools/build/server-plugin.ts';
import {
  contentSecurityPolicy,
  linkPreview,
  offlineCopy,
  oldestBrowsers,
  onlineServerUrl,
  precompress,
  pushWorker,
} from './tools/build/site-plugins.ts';
import { toyFiles } from './tools/build/toy-files-plugin.ts';
import { onlineInDevelopment } from './tools/dev-server/online-plugin.ts';

const TRANSLATED = LANGUAGES.filter((code) => code !== 'en');

/** Each translation is one file, though its words lie in many folders. Those in a `lazy-words` folder load with their code. */
const LANGUAGE_CHUNKS = TRANSLATED.map((code) => ({
  name: `words-${code}`,
  test: new RegExp(`src[\\\\/](?!.*[\\\\/]lazy-words[\\\\/]).*[\\\\/]${code}([\\\\/]|\\.ts$)`),
}));

/** All that the menu needs is one file, because each request costs a round trip. */
const FIRST_CHUNK = {
  name: 'menu',
  tags: ['$initial' as const],
  test: (id: string) => !id.includes('push-worker'),
};

/**
 * The game screens, the dialogs and every mode's `screens.tsx` are a second file. So is the little that the canvas
 * shares with the LED board's download, which would otherwise cost two more requests.
 */
const GAMES_CHUNK = {
  name: 'games',
  test: /(game-chunk\.ts|pin-levels\.ts|modes[\\/][\w-]+[\\/]screens\.tsx)$/,
  includeDependenciesRecursively: true,
};

/** The LED board is one file, though the Code view and the workbench, which load later, share parts of it. */
const LED_CHUNK = { name: 'led', test: /led-chunk\.ts$/, includeDependenciesRecursively: true };

/** The offline copy leaves out every file whose name starts with `online-`, so only those who play online fetch these. */
const ONLINE_CHUNKS = [
  ...TRANSLATED.map((code) => ({
    name: `online-room-${code}`,
    test: new RegExp(`room[\\\\/]lazy-words[\\\\/]${code}\\.ts$`),
  })),
  {
    name: 'online-client',
    test: /modes[\\/]online[\\/]online-client\.tsx$/,
    includeDependenciesRecursively: true,
  },
  { name: 'online-room', test: /modes[\\/]room[\\/]|protocol[\\/]room-/ },
];

export default defineConfig({
  base: './',
  publicDir: 'assets/public',
  plugins: [
    leanPhaser(),
    oldestBrowsers(),
    contentSecurityPolicy(),
    linkPreview(),
    compileEarly(),
    listGameFiles(),
    toyFiles(),
    pushWorker(),
    offlineCopy(),
    server(),
    onlineInDevelopment(),
    precompress(),
  ],
  define: { 'import.meta.env.ONLINE_SERVER': JSON.stringify(onlineServerUrl()?.href ?? '') },
  oxc: { jsx: { importSource: 'preact' } },
  optimizeDeps: { rolldownOptions: { transform: { jsx: { importSource: 'preact' } } } },
  build: {
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1100,
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [...LANGUAGE_CHUNKS, FIRST_CHUNK, GAMES_CHUNK, LED_CHUNK, ...ONLINE_CHUNKS],
          includeDependenciesRecursively: false,
        },
      },
    },
  },
  test: {
    include: ['tests/**/*.test.ts'],
    globalSetup: 'tests/server/setup.ts',
    testTimeout: 120_000,
    maxWorkers: 3,
    pool: 'threads',
    isolate: false,
  },
});
