const mayImport = {
  core: [],
  games: ['core'],
  bots: ['core', 'games'],
  room: ['core', 'games'],
  pad: ['core', 'games', 'room'],
  daily: ['core', 'games', 'bots'],
  family: ['core', 'games', 'room', 'pad', 'daily'],
  client: ['core', 'games', 'room', 'family'],
  library: ['core', 'games', 'bots'],
  server: ['core', 'games', 'bots', 'room', 'pad', 'daily', 'family'],
  web: ['core', 'games', 'bots', 'room', 'pad', 'daily', 'family', 'client'],
  cli: ['core', 'games', 'bots', 'room', 'pad', 'daily', 'family', 'client', 'server'],
};

/** Each of the page's folders may import only those after it. */
const PAGE = ['app', 'games', 'screens', 'table', 'ui', 'messages', 'data', 'polyfills'];

/** Each layer that has a folder for every game, and the files that list them. */
const GAME_FOLDERS =
  '^src/(games|bots|bots/encoding|pad/games|cli/games|web/games)/(?!testing|arena|encoding|puzzles)[^/]+/';
const GAME_LISTS =
  '^src/(games/index|bots/(games|contrast|view-samplers)|bots/(encoding|puzzles)/games|pad/games/index|cli/games/index|web/app/games)\\.ts$';

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    ...Object.entries(mayImport).map(([layer, below]) =>
      forbid(
        `${layer}-imports-downwards`,
        { path: `^src/${layer}/` },
        { path: '^src/', pathNot: `^src/(${[layer, ...below].join('|')})/` },
      ),
    ),
    ...PAGE.map((folder, place) =>
      forbid(
        `web-${folder}-imports-downwards`,
        { path: `^src/web/${folder}/` },
        { path: '^src/web/', pathNot: `^src/web/(${PAGE.slice(place).join('|')})/` },
      ),
    ),
    forbid(
      'only-lists-import-games',
      // A game's words are typed by its engine.
      { path: '^src/', pathNot: [GAME_FOLDERS, GAME_LISTS, '^src/web/messages/'] },
      { path: GAME_FOLDERS },
    ),
    forbid('no-circles', {}, { circular: true }),
  ],
  options: {
    exclude: '\\.test\\.tsx?$|/testing/',
    doNotFollow: 'node_modules',
    tsPreCompilationDeps: true,
  },
};
