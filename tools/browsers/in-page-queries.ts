// These functions are sent to the page as text, so each must be self-contained.

/** One step of a search. Without a selector, it only filters the elements found so far. */
export interface Step {
  readonly selector?: string;
  /** Patterns for the accessible name and for the text. */
  readonly name?: string;
  readonly text?: string;
}

/** Describes the rendered elements that match the steps. */
export function inspect(steps: readonly Step[]) {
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
      // False while the element is covered, or its screen does not accept clicks yet.
      takesClicks: element.contains(document.elementFromPoint(x + width / 2, y + height / 2)),
    };
  });
}

/** A canvas that WebGL has taken gives no 2D context. */
export function renderer(): 'Canvas' | 'WebGL' {
  return document.querySelector<HTMLCanvasElement>('#stage canvas')?.getContext('2d') ? 'Canvas' : 'WebGL';
}
