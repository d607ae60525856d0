import type { JSX } from 'preact';

const SPEAKER = 'M4 9.5v5h3.5L12 18.5v-13L7.5 9.5z';

const PATHS = {
  menu: 'M4 7h16M4 12h16M4 17h10',
  sound: `${SPEAKER}M15.5 9a4 4 0 0 1 0 6M18 6.5a8 8 0 0 1 0 11`,
  muted: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  rotate: 'M19.5 12a7.5 7.5 0 1 1-2.6-5.7L19.5 9M19.5 4.5V9H15',
  undo: 'M9 5L4.5 9.5 9 14M4.5 9.5H14a5 5 0 0 1 0 10h-3',
  random: 'M7 4h10l3 3v10l-3 3H7l-3-3V7zM8.5 8.5h.1M15.5 8.5h.1M12 12h.1M8.5 15.5h.1M15.5 15.5h.1',
  clear: 'M5 7h14M9.5 7V4.5h5V7M7 7l1 13h8l1-13M12 11v5',
  type: 'M3 6.5h18v11H3zM7 10.5h.1M10.3 10.5h.1M13.6 10.5h.1M17 10.5h.1M8.5 14h7',
  log: 'M9 7h11M9 12h11M9 17h11M4.5 7h.1M4.5 12h.1M4.5 17h.1',
  help: 'M8.5 9a3.5 3.5 0 1 1 5.2 3.1C12.6 12.7 12 13.5 12 15M12 19h.1',
  send: 'M19 6v7H6M10 9l-4 4 4 4',
  close: 'M6 6l12 12M18 6L6 18',
  inside: 'M7 7h10v10H7zM10 4v3M14 4v3M10 17v3M14 17v3M4 10h3M4 14h3M17 10h3M17 14h3',
  save: 'M6.5 4h11v16L12 16l-5.5 4z',
  settings: 'M4 8h9M17 8h3M4 16h3M11 16h9M13 5.5h4v5h-4zM7 13.5h4v5H7z',
  export: 'M12 4v11M8 11l4 4 4-4M5 19.5h14',
  import: 'M12 15V4M8 8l4-4 4 4M5 19.5h14',
  back: 'M15 5l-7 7 7 7',
  hint: 'M9.5 17v-1.5C8 14.2 6.5 12.5 6.5 9.7a5.5 5.5 0 0 1 11 0c0 2.8-1.5 4.5-3 5.8V17zM10 20.5h4',
  review: 'M4 4v16h16M7.5 15l4-5 3 2.5L19 6.5',
  share: 'M12 14V3.5M8.5 7L12 3.5 15.5 7M8 10.5H5.5v10h13v-10H16',
  friends: 'M9 5a3 3 0 1 0 .1 0M3 19.5c0-7 12-7 12 0M15.5 5.5a3 3 0 0 1 0 5.5M18 14.5c2 .8 3 2.5 3 5',
  records:
    'M7.5 4h9v6a4.5 4.5 0 0 1-9 0zM7.5 6H4c0 3 1 5 3.7 5.3M16.5 6H20c0 3-1 5-3.7 5.3M12 14.5V20M8 20h8',
  map: 'M3.5 6.5l5.5-2 6 2 5.5-2v13l-5.5 2-6-2-5.5 2zM9 4.5v13M15 6.5v13',
  play: 'M9 5l7 7-7 7',
  rematch: 'M12 6a6 6 0 1 0 .1 0M12 3v5M12 16v5M3 12h5M16 12h5',
  radar: 'M12 3.5a8.5 8.5 0 1 0 8.5 8.5M12 8a4 4 0 1 0 4 4M12 12l6.5-6.5M15.5 3.8h.1',
  torpedo: 'M8 9h9.5a3 3 0 0 1 0 6H8zM8 9L5 6.5v11L8 15M16 9v6M2 12h3',
  barrage: 'M9.5 3.5h5v6h6v5h-6v6h-5v-6h-6v-5h6zM12 12h.1',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  pause: 'M8.5 5v14M15.5 5v14',
  step: 'M6 5l8 7-8 7zM18 5v14',
  fast: 'M4 6l7 6-7 6zM13 6l7 6-7 6z',
  eye: 'M2.5 12c5-8.5 14-8.5 19 0c-5 8.5-14 8.5-19 0zM12 9.5a2.5 2.5 0 1 0 .1 0',
} as const;

export type IconName = keyof typeof PATHS;

/** One of the square pictures that lie side by side in an image. `position` is its CSS `object-position`. */
export interface Picture {
  readonly src: string;
  readonly position: string;
}

export type Glyph = IconName | { readonly path: string } | Picture;

export function Icon({ name }: { readonly name: Glyph }): JSX.Element {
  if (typeof name === 'object' && 'src' in name)
    return (
      <img
        class="icon is-picture"
        src={name.src}
        alt=""
        draggable={false}
        style={{ objectPosition: name.position }}
      />
    );
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={typeof name === 'string' ? PATHS[name] : name.path} />
    </svg>
  );
}
