import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { freePort } from '../setup/free-port.ts';
import { requireProgram } from '../setup/programs.ts';

/** A temporary Redis on loopback, which writes nothing to disk. */
export class RedisServer {
  /** Tests search the logs for this. */
  readonly password = 'nor-this-in-a-log';
  url = '';
  private readonly program = requireProgram(['redis-server'], 'redis-server');
  private child: ChildProcess | undefined;

  /** Takes any free port the first time, and the same one after that. */
  async start(): Promise<this> {
    this.url ||= `redis://:${this.password}@127.0.0.1:${await freePort()}`;
    const settings = {
      port: new URL(this.url).port,
      bind: '127.0.0.1',
      requirepass: this.password,
      save: '',
    };
    const args = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, value]);
    const child = spawn(this.program, args, { cwd: tmpdir() });
    this.child = child;
    let printed = '';
    await new Promise<void>((resolve, reject) => {
      child.stdout.on('data', (text) => {
        printed += text;
        if (printed.includes('Ready to accept connections')) resolve();
      });
      child.once('close', () => reject(new Error(`Redis ended: ${printed}`)));
    });
    return this;
  }

  /** A frozen Redis keeps its connections open, and answers nothing. */
  setFrozen(isFrozen: boolean): void {
    this.child?.kill(isFrozen ? 'SIGSTOP' : 'SIGCONT');
  }

  async stop(): Promise<void> {
    const { child } = this;
    this.child = undefined;
    if (child?.kill('SIGKILL')) await once(child, 'close');
  }
}
