import { defineConfig } from 'vitest/config';
import { LANGUAGES } from './src/i18n/language.ts';
import { leanPhaser } from './tools/build/lean-phaser.ts';
import { server } from './tools/build/server-plugin.ts';
import {
  contentSecurityPolicy,
  linkPreview,
  offlineCopy,
  oldestBrowsers,
  onlineServerUrl,
  precompress,
} from './tools/build/site-plugins.ts';
import { onlineInDevelopment } from './tools/dev-server/online-plugin.ts';

/** Each translation is one file, though its words lie in many folders. Words in a `story` folder load with their mode. */
const LANGUAGE_CHUNKS = LANGUAGES.filter((code) => code !== 'en').map((code) => ({
  name: `words-${code}`,
  test: new RegExp(`src[\\\\/](?!.*[\\\\/]story[\\\\/]).*[\\\\/]${code}([\\\\/]|\\.ts$)`),
}));

/** All that the menu needs is one file, because each request costs a round trip. */
const FIRST_CHUNK = { name: 'menu', tags: ['$initial' as const] };

/** The game screens, the dialogs and every mode's `screens.tsx` are a second file. */
const GAMES_CHUNK = {
  name: 'games',
  test: /(game-chunk\.ts|modes[\\/][\w-]+[\\/]screens\.tsx)$/,
  includeDependenciesRecursively: true,
};

export default defineConfig({
  base: './',
  publicDir: 'assets/public',
  plugins: [
    leanPhaser(),
    oldestBrowsers(),
    contentSecurityPolicy(),
    linkPreview(),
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
          groups: [...LANGUAGE_CHUNKS, FIRST_CHUNK, GAMES_CHUNK],
          includeDependenciesRecursively: false,
        },
      },
    },
  },
  test: {
    include: ['tests/**/*.test.ts'],
    globalSetup: 'tests/server/setup.ts',
    testTimeout: 120_000,
    maxWorkers: 2,
    pool: 'threads',
    isolate: false,
  },
});
