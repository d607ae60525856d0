// The functions here run in the page, so each must stand alone.

/** Narrows a search. Without a selector it keeps to the elements found so far. */
export interface Step {
  readonly selector?: string;
  /** Patterns for the accessible name and for the text. */
  readonly name?: string;
  readonly text?: string;
}

/** The rendered elements that the steps lead to. */
export function sight(steps: readonly Step[]) {
  let found: Element[] = [document.documentElement];
  for (const { selector, name = '', text = '' } of steps) {
    found = found
      .flatMap((each) => (selector ? [...each.querySelectorAll(selector)] : each))
      .filter((each) => (each.getAttribute('aria-label') ?? each.textContent.trim()).match(name))
      .filter((each) => each.textContent.match(text) && each.getClientRects().length > 0);
  }
  return found.map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return {
      text: element.textContent.trim(),
      attributes: Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value])),
      opacity: getComputedStyle(element).opacity,
      box: { x, y, width, height },
      // False while it is covered, or its screen takes no clicks yet.
      takesClicks: element.contains(document.elementFromPoint(x + width / 2, y + height / 2)),
    };
  });
}

/** A canvas that WebGL has taken gives no 2D context. */
export function renderer(): 'Canvas' | 'WebGL' {
  return document.querySelector<HTMLCanvasElement>('#stage canvas')?.getContext('2d') ? 'Canvas' : 'WebGL';
}
