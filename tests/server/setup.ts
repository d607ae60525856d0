import { buildServer } from '../../tools/server-plugins.ts';

/** These tests run the compiled command, as its users do. */
export default () => buildServer();
