// WebKitGTK speaks only classic WebDriver. The few commands needed here are not worth a client library.
import { type Driver, type Point, type Size, viewportOf } from './driver.ts';
import { startWebKitServer } from './webkit-server.ts';

const COMMAND_TIMEOUT_MS = 60_000;

interface Session {
  readonly sessionId: string;
  readonly capabilities: { readonly browserVersion: string };
}

async function send<Value>(method: string, address: string, body?: object): Promise<Value> {
  const response = await fetch(address, {
    method,
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(COMMAND_TIMEOUT_MS),
  });
  const { value } = (await response.json()) as { value: Value };
  if (!response.ok) throw new Error(`WebKitWebDriver refused ${address}: ${JSON.stringify(value)}`);
  return value;
}

function clickAt({ x, y }: Point): object {
  const actions = [
    { type: 'pointerMove', x: Math.round(x), y: Math.round(y), duration: 0 },
    { type: 'pointerDown', button: 0 },
    { type: 'pointerUp', button: 0 },
  ];
  return { actions: [{ type: 'pointer', id: 'mouse', parameters: { pointerType: 'mouse' }, actions }] };
}

export async function openWebKit(): Promise<Driver> {
  const server = await startWebKitServer();
  const { sessionId, capabilities } = await send<Session>('POST', `${server.address}/session`, {
    capabilities: {},
  }).catch((error: unknown) => {
    server.stop();
    throw error;
  });
  const session = `${server.address}/session/${sessionId}`;
  const driver: Driver = {
    version: `WebKitGTK/${capabilities.browserVersion}`,
    async resize({ width, height }) {
      // WebDriver sizes the window, so the toolbar has to be added.
      const outer = await send<Size>('GET', `${session}/window/rect`);
      const inner = await viewportOf(driver);
      await send('POST', `${session}/window/rect`, {
        width: width + outer.width - inner.width,
        height: height + outer.height - inner.height,
      });
    },
    visit: (url) => send('POST', `${session}/url`, { url }),
    evaluate: (expression) =>
      send('POST', `${session}/execute/sync`, { script: `return ${expression};`, args: [] }),
    click: (point) => send('POST', `${session}/actions`, clickAt(point)),
    screenshot: async () => Buffer.from(await send<string>('GET', `${session}/screenshot`), 'base64'),
    close: () => send<void>('DELETE', session).finally(server.stop),
  };
  return driver;
}
