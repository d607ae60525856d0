const LOCAL_HOST =
  /^(localhost|127\.|10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.|169\.254\.|\[|[^.]*$)|\.(local|localhost|lan|test|internal)$/;

/** Whether an address can be opened only on this device or its network. */
export function isLocalHost(hostname: string): boolean {
  return LOCAL_HOST.test(hostname);
}
