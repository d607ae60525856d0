import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';

/** Runs a server in its own process, on loopback. By default it runs the compiled `miniflota` command. */
export class ServerProcess {
  address = '';
  /** Everything that the server has printed, across restarts. */
  readonly printed = { stdout: '', stderr: '' };
  private child: ChildProcessWithoutNullStreams | undefined;

  constructor(
    private readonly args: readonly string[],
    private readonly command: readonly string[] = [process.execPath, 'lib/main.js'],
  ) {}

  get pid(): number | undefined {
    return this.child?.pid;
  }

  /** Takes any free port the first time, and the same one after that. */
  async start(): Promise<this> {
    const [program = '', ...leading] = this.command;
    const PORT = this.address ? new URL(this.address).port : '0';
    const child = spawn(program, [...leading, ...this.args], {
      env: { ...process.env, DATABASE_URL: '', REDIS_URL: '', PORT },
    });
    this.child = child;
    for (const stream of ['stdout', 'stderr'] as const)
      child[stream].on('data', (text) => {
        this.printed[stream] += text;
      });
    this.address = await new Promise((resolve, reject) => {
      child.stdout.on('data', (text) => {
        const address = String(text).match(/http:\S+\//)?.[0];
        if (address) resolve(address);
      });
      child.once('close', () => reject(new Error(`The server ended: ${this.printed.stderr}`)));
    });
    return this;
  }

  /** The value of each series that the server reports. It must have been started with `--metrics-port`. */
  async metrics(): Promise<Record<string, number>> {
    const address = this.printed.stdout.match(/http:\S+\/metrics/g)?.at(-1) ?? '';
    const lines = (await (await fetch(address)).text()).matchAll(/^(\w.*) (\S+)$/gm);
    return Object.fromEntries([...lines].map(([, series, value]) => [series, Number(value)]));
  }

  get isRunning(): boolean {
    return this.child?.exitCode === null && this.child.signalCode === null;
  }

  /** Returns the exit code. */
  async stop(signal: NodeJS.Signals = 'SIGKILL'): Promise<number | null> {
    if (!this.child || !this.isRunning) return this.child?.exitCode ?? null;
    this.child.kill(signal);
    const [code] = await once(this.child, 'close');
    return code;
  }
}
