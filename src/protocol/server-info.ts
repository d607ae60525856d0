/** Fetched from the page's folder. A static build's copy says `none`, and a server sends its own answer instead. */
export const SERVER_INFO_FILE = 'online.json';

export interface ServerInfo {
  readonly referee: 'none' | 'no-store' | 'ready';
  /** The address that other devices can use. Sent only to a page on the server's own computer. */
  readonly lanAddress?: string | undefined;
}

export function isLoopback(hostname: string): boolean {
  return /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[?::1?]?)$/.test(hostname);
}
