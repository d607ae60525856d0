import { type ComponentChildren, h, options } from 'preact';

/** A custom element, so that no style rule matches it by chance. */
const WRAPPER = 'text-run';

function wrapped(children: ComponentChildren, place = 0): ComponentChildren {
  if (Array.isArray(children)) return children.map(wrapped);
  const isText = typeof children === 'number' || (typeof children === 'string' && children.trim() !== '');
  return isText ? h(WRAPPER, { key: `${place} ${children}` }, children) : children;
}

/**
 * A browser's page translator replaces text nodes with its own elements, so later edits to those nodes are
 * lost. This wraps each text in an element that is replaced whenever the text changes, and is then translated
 * again. An `option` cannot hold an element, so it has to be keyed by its text instead.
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
