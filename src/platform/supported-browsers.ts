/** The oldest browsers that run the game. The build targets them, and the page names them to older ones. */
export const OLDEST = { safari: 16, chrome: 110, firefox: 115 } as const;

export const OLDEST_NAMED = `Safari / iOS ${OLDEST.safari}, Chrome / Edge ${OLDEST.chrome}, Firefox ${OLDEST.firefox}`;

/** Tests the newest features that the game needs and that the build cannot transpile. */
export function isRecentBrowser(): boolean {
  return CSS.supports('width', '1cqw') && typeof Array.prototype.with === 'function';
}
