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

/** Turns `a/{b,c}` into `a/b` and `a/c`. */
function expandBraces(pattern: string): string[] {
  const [before = '', alternatives = '', after = ''] = pattern.split(/[{}]/);
  return alternatives.split(',').map((alternative) => before + alternative + after);
}

/**
 * Replaces Phaser's modules with stubs. A pattern that matches nothing fails the build, because an upgrade
 * that moves a module would otherwise put the real one back unnoticed.
 */
export function stubModules(stubs: Record<string, string>): Plugin[] {
  const entries = Object.entries(stubs).flatMap(([key, stub]) =>
    expandBraces(key).map((pattern) => ({ pattern, stub })),
  );
  const unmatched = new Set(entries.map(({ pattern }) => pattern));
  const loaders = entries.map(
    ({ pattern, stub }): Plugin => ({
      name: 'phaser-stub',
      load: {
        filter: { id: `**/node_modules/phaser/src/${pattern}.js` },
        handler() {
          unmatched.delete(pattern);
          return `module.exports = ${stub};`;
        },
      },
    }),
  );
  const check: Plugin = {
    name: 'phaser-stub-check',
    apply: 'build',
    buildEnd(error) {
      if (!error && unmatched.size > 0)
        this.error(`These patterns in phaser-stubs.ts match no module: ${[...unmatched].join(', ')}`);
    },
  };
  return [...loaders, check];
}

/** Resolves `phaser` to the parts in use: about a third of the stock build. */
export function leanPhaser(): Plugin[] {
  // The development server's dependency scan does not load Phaser, so it must not get the build's check.
  const devStubs = stubModules(STUBS).filter(({ apply }) => apply !== 'build');
  return [
    fillFlags,
    ...stubModules(STUBS),
    {
      name: 'lean-phaser',
      config: () => ({
        resolve: {
          alias: [
            { find: /^phaser$/, replacement: fromRoot('tools/build/phaser-parts.cjs') },
            { find: /^phaser-source\//, replacement: fromRoot('node_modules/phaser/src/') },
          ],
        },
        optimizeDeps: {
          include: ['phaser'],
          rolldownOptions: { plugins: [fillFlags, ...devStubs] },
        },
      }),
    },
  ];
}
