#!/usr/bin/env node
import { existsSync } from 'node:fs';

if (!['../dist/index.html', '../lib/main.js'].every((path) => existsSync(new URL(path, import.meta.url)))) {
  console.error('miniflota: the game is not built. Run "npm run build" first.');
  process.exit(1);
}
await import('../lib/main.js');
