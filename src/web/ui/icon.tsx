import type { JSX } from 'preact';
import { pure } from './pure.ts';

const RING = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18';
const BELL = 'M4 17c2-2 2-4 2-8a6 6 0 0 1 12 0c0 4 0 6 2 8zm6 4h4';
const SPEAKER = 'M4 9v6h3l5 4V5L7 9z';

// Strokes on a 24 by 24 grid.
const ICONS = {
  back: 'm15 5-7 7 7 7',
  bell: BELL,
  book: 'M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14',
  bot: 'M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3m5 0V4M9 13v2m6-2v2',
  chart: 'M4 4v16h16M8 15l4-5 3 3 5-6',
  chat: 'M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-6l-5 4v-4H6a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3',
  check: 'm5 13 4 4L19 7',
  clock: `${RING}m0 4v5l3 2`,
  close: 'M6 6l12 12M18 6 6 18',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  crown: 'M5 19 3 7l5 4 4-7 4 7 5-4-2 12z',
  down: 'm5 9 7 7 7-7',
  download: 'M12 4v11m-5-4 5 5 5-5M5 20h14',
  eye: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0m10-3a3 3 0 1 0 0 6 3 3 0 0 0 0-6',
  first: 'M6 5v14M18 5l-7 7 7 7',
  forward: 'm9 5 7 7-7 7',
  globe: `${RING}c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18`,
  help: `${RING}M9.5 9.5a2.5 2.5 0 1 1 4 2c-1 .7-1.5 1-1.5 2m0 3.4v.1`,
  hint: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4',
  home: 'm3 11 9-8 9 8M5 10v10h5v-6h4v6h5V10',
  last: 'M18 5v14M6 5l7 7-7 7',
  link: 'm9 15 6-6m-4-3 1-1a5 5 0 0 1 7 7l-1 1m-5 5-1 1a5 5 0 0 1-7-7l1-1',
  list: 'M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1',
  menu: 'M4 6h16M4 12h16M4 18h16',
  minus: 'M5 12h14',
  mute: `${SPEAKER}m12 0 6 6m0-6-6 6`,
  'no-bell': `${BELL}M3 3l18 18`,
  offline: 'M2 9c6-5 14-5 20 0M6 13c4-3 8-3 12 0m-6 5v.1M4 3l16 18',
  pause: 'M8 5v14m8-14v14',
  pencil: 'm4 20 1-5L16 4l4 4L9 19zM14 6l4 4',
  people: 'M9 5a3 3 0 1 0 0 7 3 3 0 0 0 0-7M2 20c1-7 13-7 14 0m0-15c4 1 4 6 0 7m3 4c2 1 3 2 3 4',
  person: 'M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4 21c1-8 15-8 16 0',
  play: 'M7 4v16l13-8z',
  plus: 'M5 12h14m-7-7v14',
  print: 'M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z',
  refresh: 'M20 4v5h-5m5 0a8.5 8.5 0 1 0 0 6',
  settings: 'M4 7h8m4 0h4M4 17h4m4 0h8M16 4v6M8 14v6',
  share: 'M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2',
  shield: 'M12 3 4 6c0 8 2 12 8 15 6-3 8-7 8-15zm-3 9 2 2 4-4',
  sort: 'M7 4v16m-4-4 4 4 4-4m6 4V4m-4 4 4-4 4 4',
  sound: `${SPEAKER}m12 0c2 2 2 4 0 6m3-9c4 4 4 8 0 12`,
  television: 'M3 5h18v12H3zm5 16h8',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  undo: 'M8 4 3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-4',
  upload: 'M12 16V5M7 9l5-5 5 5M5 20h14',
  warning: 'M12 3 2 20h20zm0 7v4m0 3v.1',
};

export type IconName = keyof typeof ICONS;

/** Decoration, sized and coloured by the text around it. Whatever holds it gives the name. */
export const Icon = pure(({ name }: { readonly name: IconName }): JSX.Element => {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
});
