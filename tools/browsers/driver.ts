export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export type Box = Point & Size;

/** The few commands that playing needs from a browser, whichever protocol it speaks. */
export interface Driver {
  readonly version: string;
  /** Asks for a viewport. A browser with a real window may refuse to get that small. */
  resize(size: Size): Promise<void>;
  visit(address: string): Promise<void>;
  /** Evaluates an expression in the page. The result must be serialisable as JSON. */
  evaluate(expression: string): Promise<unknown>;
  click(point: Point): Promise<void>;
  /** The viewport, as a PNG. */
  screenshot(): Promise<Buffer>;
  close(): Promise<void>;
}

/** Runs a function in the page. The function is sent as text, so it can use only its arguments. */
export async function inPage<Args extends readonly unknown[], Value>(
  driver: Driver,
  action: (...args: Args) => Value,
  ...args: Args
): Promise<Value> {
  return (await driver.evaluate(`(${action})(...${JSON.stringify(args)})`)) as Value;
}

export function viewportOf(driver: Driver): Promise<Size> {
  return inPage(driver, (): Size => ({ width: innerWidth, height: innerHeight }));
}
