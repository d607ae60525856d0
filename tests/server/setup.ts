import { buildServer } from '../../tools/build/server-plugin.ts';

/** These tests run the compiled command, as its users do. */
export default () => buildServer();
