/** Holds one view for each key. `sync` creates the views of new keys, and removes those of keys that are gone. */
export class KeyedViews<View> {
  private readonly views = new Map<string, View>();

  constructor(private readonly remove: (view: View) => void) {}

  /** `wanted` pairs each key with a function that creates its view. The function is called only for a new key. */
  sync(wanted: Iterable<readonly [string, () => View]>): void {
    const makers = new Map(wanted);
    for (const [key, view] of this.views) {
      if (makers.has(key)) continue;
      this.views.delete(key);
      this.remove(view);
    }
    for (const [key, make] of makers) if (!this.views.has(key)) this.views.set(key, make());
  }

  get(key: string): View | undefined {
    return this.views.get(key);
  }

  values(): Iterable<View> {
    return this.views.values();
  }
}

export function destroy(view: { destroy(): void }): void {
  view.destroy();
}
