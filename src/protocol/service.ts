/** Beside the page. A build has one that says `none`, and a server answers in its place. */
export const SERVICE_FILE = 'online.json';

export interface Service {
  readonly referee: 'none' | 'no-store' | 'ready';
  /** For a page on the server's own computer, the address at which other devices reach it. */
  readonly lanAddress?: string | undefined;
}

export function isLoopback(hostname: string): boolean {
  return /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[?::1?]?)$/.test(hostname);
}
