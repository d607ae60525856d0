/** Apart from the rest of the format, because the first script has to recognise a replay but not to read it. */
export function isReplayLink(fragment: string): boolean {
  return /^mr/i.test(fragment);
}
