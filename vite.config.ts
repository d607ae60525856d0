import { defineConfig } from 'vitest/config';
import { leanPhaser } from './tools/lean-phaser.ts';
import { contentSecurityPolicy, installable, linkPreview } from './tools/site-plugins.ts';

export default defineConfig({
  base: './',
  publicDir: 'assets/public',
  plugins: [leanPhaser(), contentSecurityPolicy(), linkPreview(), installable()],
  oxc: { jsx: { importSource: 'preact' } },
  optimizeDeps: { rolldownOptions: { transform: { jsx: { importSource: 'preact' } } } },
  build: { assetsInlineLimit: 0, chunkSizeWarningLimit: 1100 },
  test: { include: ['tests/**/*.test.ts'], testTimeout: 120_000 },
});
