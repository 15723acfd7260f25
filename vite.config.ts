import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { FLOOR } from './scripts/floor/floor.ts';
import { startUp } from './scripts/start-up-plugin.ts';
import { forStaticHost } from './scripts/static-host-plugin.ts';

/** The topics whose translations are one file. */
const TOPICS = {
  table: 'shell|home|rule-names|table|cards|game-menu|ten-pennies',
  'set-up': 'set-up|house-rules',
  online: 'online|over-days|passphrase|room-refusals|family-refusals|deal|calls|television',
};

/**
 * What is needed together is one file, since small files compress badly. Each set brings all that it imports, unless an
 * earlier set has taken it. So what two sets share must come before both, or the later one fetches all of the other.
 */
const TOGETHER = [
  { name: 'main', tags: ['$initial' as const] },
  { name: 'start', test: /web.app.start\.tsx/ },
  {
    name: 'table',
    test: /(room.(safe-seats|fair-deal)|web.(screens.(table-screen|game-menu.(menu-button|end-actions|addresses))|table.(pot|move-dialog|input.use-armed|motion.(sounds|feedback))|messages.cards.index|data.(bots.client|finished-games|random)))\.ts/,
  },
  { name: 'ten-pennies', test: /ten-pennies.table.index\.tsx/ },
  { name: 'play', test: /screens.play.play-screen\.tsx/ },
  { name: 'set-up', test: /screens.(house-rules.(rules-form|rules-summary)|set-up.(fields|drafts))\.ts/ },
  { name: 'server', test: /(screens.calls.call-settings|data.push.badge|room-refusals.explain)\.ts/ },
  { name: 'online', test: /screens.online.(host|online)-screen\.tsx/ },
  ...['es', 'so', 'kk'].flatMap((language) =>
    Object.entries(TOPICS).map(([name, topics]) => ({
      name: `${language}-${name}`,
      test: new RegExp(`messages.(${topics}).${language}\\.ts`),
    })),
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
