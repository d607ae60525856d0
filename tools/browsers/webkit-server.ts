import { type ChildProcess, spawn } from 'node:child_process';
import { freePort } from '../setup/free-port.ts';
import { requireProgram } from '../setup/programs.ts';
import { expect } from './expect.ts';

export interface WebKitServer {
  readonly address: string;
  stop(): void;
}

/** Xvfb picks a free display, and prints its number once it is ready. */
function displayOf(screen: ChildProcess): Promise<string> {
  return new Promise((resolve, reject) => {
    screen.stdout?.once('data', (number: Buffer) => resolve(`:${number.toString().trim()}`));
    screen.once('exit', () => reject(new Error('Xvfb could not open a display.')));
  });
}

/** Starts WebKit's WebDriver server on a virtual screen, since WebKitGTK has no headless mode. */
export async function startWebKitServer(): Promise<WebKitServer> {
  const webDriver = requireProgram(['WebKitWebDriver'], 'webkit2gtk-driver');
  const screen = spawn(
    requireProgram(['Xvfb'], 'xvfb'),
    ['-displayfd', '1', '-screen', '0', '1600x1000x24', '-nolisten', 'tcp'],
    { stdio: ['ignore', 'pipe', 'ignore'] },
  );
  const [display, port] = await Promise.all([displayOf(screen), freePort()]);
  const server = spawn(webDriver, ['--host=127.0.0.1', `--port=${port}`], {
    env: { ...process.env, DISPLAY: display, GDK_BACKEND: 'x11' },
    stdio: 'ignore',
  });
  const address = `http://127.0.0.1:${port}`;
  const stop = (): void => {
    for (const child of [server, screen]) child.kill();
  };
  try {
    await expect.poll(() => fetch(`${address}/status`).catch(() => null), 'WebKitWebDriver').toBeTruthy();
  } catch (error) {
    stop();
    throw error;
  }
  return { address, stop };
}
