export function timer(ms: number, action: () => void): () => void {
  const id = setTimeout(action, ms);
  return () => clearTimeout(id);
}

export function delay(ms: number): Promise<void> {
  return new Promise((resolve) => timer(ms, resolve));
}
