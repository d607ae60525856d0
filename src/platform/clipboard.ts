/** Returns whether it worked. The clipboard is missing over plain http, and may be refused anywhere. */
export async function copy(text: string): Promise<boolean> {
  const copying = navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  return (await copying) ?? false;
}
