/** The oldest browsers that run the game. The build targets them, and the page names them to older ones. */
export const OLDEST = { safari: 16, chrome: 110, firefox: 115 } as const;

export const OLDEST_NAMED = `Safari / iOS ${OLDEST.safari}, Chrome / Edge ${OLDEST.chrome}, Firefox ${OLDEST.firefox}`;

/** Looks for the last features to arrive in those, among the ones that a build cannot stand in for. */
export function isRecentBrowser(): boolean {
  return CSS.supports('width', '1cqw') && typeof Array.prototype.with === 'function';
}
