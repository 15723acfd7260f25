import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { FLOOR } from './scripts/floor/floor.ts';
import { startUp } from './scripts/start-up-plugin.ts';
import { forStaticHost } from './scripts/static-host-plugin.ts';

/** The topics whose translations are one file. */
const TOPICS = {
  table: 'shell|home|rule-names|table|cards|ten-pennies',
  'set-up': 'set-up|house-rules|game-menu',
  online: 'online|over-days|passphrase|room-refusals|family-refusals|deal|calls|television',
};

/** Each path is a pattern for the end of a module's name, without its extension. */
const together = (name: string, paths: readonly string[]) => ({
  name,
  test: new RegExp(`(${paths.join('|').replaceAll('/', '.')})\\.tsx?$`),
});

/**
 * What is needed together is one file, since small files compress badly. Each set brings all that it imports, unless an
 * earlier set has taken it. So what two sets share must come before both, or the later one fetches all of the other.
 */
const TOGETHER = [
  { name: 'main', tags: ['$initial' as const] },
  together('start', ['web/app/start']),
  together('en-table', ['messages/(table|ten-pennies)/en']),
  together('table', [
    'screens/table-screen',
    'screens/game-menu/(menu-button|end-actions|addresses)',
    'table/(pot|move-dialog|input/use-armed|motion/sounds|motion/feedback)',
    'messages/cards/index',
    'data/(bots/client|keep-finished-game|random)',
    'bots/bits',
    'room/(safe-seats|fair-deal)',
  ]),
  together('ten-pennies', ['ten-pennies/table/index']),
  together('sixes', ['sixes/table/index', 'bots/sixes/casual']),
  together('play', ['screens/play/play-screen', 'bots/ten-pennies/casual']),
  together('set-up', [
    'screens/house-rules/(rules-form|rules-summary)',
    'screens/set-up/(fields|drafts)',
    'screens/game-menu/rules-button',
    'screens/online/use-lasted',
    'ui/controls/check',
  ]),
  together('requests', ['data/(online|family)/api', 'screens/online/copy-link', 'room-refusals/explain']),
  together('badge', ['data/push/badge']),
  together('calls', ['screens/calls/call-settings']),
  together('online', ['screens/online/(host|online)-screen']),
  ...['es', 'so', 'kk'].flatMap((language) =>
    Object.entries(TOPICS).map(([name, topics]) =>
      together(`${language}-${name}`, [`messages/(${topics})/${language}`]),
    ),
  ),
];

/** These are fetched at once with all that they import. To list the imports of every file would weigh on the first load. */
const WAY_TO_A_CARD = /\/(play|online|set-up-screen)-/;

const serviceWorker = VitePWA({
  strategies: 'injectManifest',
  srcDir: 'app',
  filename: 'service-worker.ts',
  // The page registers the worker itself, and its manifest is in public/.
  injectRegister: false,
  manifest: false,
  // Only chat apps fetch the preview picture.
  injectManifest: { rollupFormat: 'iife', globPatterns: ['**/*'], globIgnores: ['preview.png'] },
  integration: {
    configureCustomSWViteBuild(config) {
      config.logLevel = 'warn';
      config.build = { ...config.build, license: { fileName: 'service-worker-licences.txt' } };
    },
  },
});

export default defineConfig({
  root: 'src/web',
  // Relative addresses, so that the page works under any sub-path.
  base: './',
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  plugins: [startUp(), forStaticHost(), serviceWorker],
  worker: { format: 'es' },
  build: {
    // Lightning CSS, which minifies the styles, lowers them to the same browsers.
    target: Object.entries(FLOOR).map(([browser, version]) => browser + version),
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false, resolveDependencies: (file, needed) => (WAY_TO_A_CARD.test(file) ? needed : []) },
    license: { fileName: 'third-party-licences.txt' },
    reportCompressedSize: false,
    rolldownOptions: {
      checks: { pluginTimings: false },
      // A class's fields are then plain assignments.
      transform: { assumptions: { setPublicClassFields: true } },
      output: { codeSplitting: { groups: TOGETHER } },
    },
  },
});
