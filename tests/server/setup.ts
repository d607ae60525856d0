import { buildServer } from '../../tools/build/server-plugin.ts';
import { ensurePostgres } from '../../tools/online/postgres-cluster.ts';
import { installIfRoot } from '../../tools/setup/debian-packages.ts';
import { findProgram } from '../../tools/setup/programs.ts';

/** These tests run the compiled command, as its users do. Programs are installed here, because apt runs one at a time. */
export default function setUp({ config }) {
  if (config.mode.includes('postgres')) {
    ensurePostgres();
    if (!['redis-server', 'nginx'].every(findProgram)) installIfRoot('redis-server', 'nginx-light');
  }
  return buildServer();
}
