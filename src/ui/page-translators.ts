import { type ComponentChildren, h, options } from 'preact';

/** An element of no meaning or style, so that no rule of a style sheet meets it by chance. */
const WRAPPER = 'text-run';

function wrapped(children: ComponentChildren, place = 0): ComponentChildren {
  if (Array.isArray(children)) return children.map(wrapped);
  const isText = typeof children === 'number' || (typeof children === 'string' && children.trim() !== '');
  return isText ? h(WRAPPER, { key: `${place} ${children}` }, children) : children;
}

/**
 * A browser's page translator swaps text nodes for elements of its own, so an edit to the old node shows nothing.
 * From here on each text gets an element that is replaced whenever the text changes, and is then translated anew.
 * An `option` can hold no element, so it has to be keyed by its text instead.
 */
export function allowTranslation(): void {
  const next = options.vnode;
  options.vnode = (vnode) => {
    const { type, props } = vnode;
    if (typeof type === 'string' && type !== WRAPPER && type !== 'option' && 'children' in props)
      props.children = wrapped(props.children);
    next?.(vnode);
  };
}
