import { build } from 'vite';
import { expect, test } from 'vitest';
import { stubModules } from '../../tools/build/lean-phaser.ts';

/** Bundles a small part of Phaser, which imports `math/Clamp` but not `math/Wrap`. */
async function bundleWith(stubs) {
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    plugins: stubModules(stubs),
    build: { write: false, rolldownOptions: { input: 'node_modules/phaser/src/math/FromPercent.js' } },
  });
  return output[0].code;
}

test('a stub replaces the module that its pattern matches', async () => {
  expect(await bundleWith({ 'math/Cl*': 'globalThis.clampStub()' })).toContain('clampStub');
});

test.each([
  ['math/Moved', 'math/Moved'],
  ['moved/*', 'moved/*'],
  ['math/{Clamp,Wrap}', 'math/Wrap'],
])('the pattern %s fails the build, which names %s', async (pattern, named) => {
  await expect(bundleWith({ [pattern]: '{}' })).rejects.toThrow(`match no module: ${named}`);
});
