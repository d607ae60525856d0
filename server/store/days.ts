export const DAY_MS = 86_400_000;

/** Days since 1970. */
export function dayAt(time: number): number {
  return Math.floor(time / DAY_MS);
}
