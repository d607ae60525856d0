import type { JSX } from 'preact';

const SPEAKER = 'M4 9.5v5h3.5L12 18.5v-13L7.5 9.5z';

const PATHS = {
  menu: 'M4 7h16M4 12h16M4 17h10',
  sound: `${SPEAKER}M15.5 9a4 4 0 0 1 0 6M18 6.5a8 8 0 0 1 0 11`,
  muted: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  rotate: 'M19.5 12a7.5 7.5 0 1 1-2.6-5.7L19.5 9M19.5 4.5V9H15',
  random: 'M7 4h10l3 3v10l-3 3H7l-3-3V7zM8.5 8.5h.1M15.5 8.5h.1M12 12h.1M8.5 15.5h.1M15.5 15.5h.1',
  clear: 'M5 7h14M9.5 7V4.5h5V7M7 7l1 13h8l1-13M12 11v5',
  type: 'M3 6.5h18v11H3zM7 10.5h.1M10.3 10.5h.1M13.6 10.5h.1M17 10.5h.1M8.5 14h7',
  log: 'M9 7h11M9 12h11M9 17h11M4.5 7h.1M4.5 12h.1M4.5 17h.1',
  help: 'M8.5 9a3.5 3.5 0 1 1 5.2 3.1C12.6 12.7 12 13.5 12 15M12 19h.1',
  send: 'M19 6v7H6M10 9l-4 4 4 4',
  close: 'M6 6l12 12M18 6L6 18',
  chip: 'M7 7h10v10H7zM10 4v3M14 4v3M10 17v3M14 17v3M4 10h3M4 14h3M17 10h3M17 14h3',
  save: 'M6.5 4h11v16L12 16l-5.5 4z',
  settings: 'M4 8h9M17 8h3M4 16h3M11 16h9M13 5.5h4v5h-4zM7 13.5h4v5H7z',
  export: 'M12 4v11M8 11l4 4 4-4M5 19.5h14',
  import: 'M12 15V4M8 8l4-4 4 4M5 19.5h14',
  play: 'M9 5l7 7-7 7',
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { readonly name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
