import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import { STUBS } from './phaser-stubs.ts';

const BUILD_FLAGS: Record<string, boolean> = {
  CANVAS_RENDERER: true,
  WEBGL_RENDERER: true,
  WEBGL_DEBUG: false,
  FEATURE_SOUND: false,
  PLUGIN_CAMERA3D: false,
  PLUGIN_FBINSTANT: false,
};
const FLAG = new RegExp(`typeof (${Object.keys(BUILD_FLAGS).join('|')})\\b`, 'g');

const fromRoot = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** Phaser's sources expect their own bundler to fill in `typeof FLAG`. */
const fillFlags: Plugin = {
  name: 'phaser-build-flags',
  transform: {
    filter: { id: /node_modules[\\/]phaser[\\/]src[\\/]/ },
    handler: (code) => ({
      code: code.replace(FLAG, (_, flag: string) => String(BUILD_FLAGS[flag])),
      map: null,
    }),
  },
};

const stubs: Plugin[] = Object.entries(STUBS).map(([paths, standIn]) => ({
  name: 'phaser-left-out',
  load: {
    filter: { id: `**/node_modules/phaser/src/${paths}.js` },
    handler: () => `module.exports = ${standIn};`,
  },
}));

/** Resolves `phaser` to the parts in use: about a third of the stock build. */
export function leanPhaser(): Plugin[] {
  return [
    fillFlags,
    ...stubs,
    {
      name: 'lean-phaser',
      config: () => ({
        resolve: {
          alias: [
            { find: /^phaser$/, replacement: fromRoot('tools/build/phaser-parts.cjs') },
            { find: /^phaser-source\//, replacement: fromRoot('node_modules/phaser/src/') },
          ],
        },
        optimizeDeps: { include: ['phaser'], rolldownOptions: { plugins: [fillFlags, ...stubs] } },
      }),
    },
  ];
}
