import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { FLOOR } from './scripts/floor/floor.ts';
import { startUp } from './scripts/start-up-plugin.ts';
import { forStaticHost } from './scripts/static-host-plugin.ts';

/** Every game needs these, so each set is one file: small files compress badly. An earlier set takes what they share. */
const TOGETHER = [
  { name: 'main', tags: ['$initial' as const] },
  { name: 'start', test: /web.app.start\.tsx/ },
  {
    name: 'table',
    test: /web.(screens.(table-screen|game-menu.(menu-button|end-actions|addresses))|table.(pot|motion.(sounds|feedback))|messages.cards.index|data.(bots.client|finished-games|random))\.ts/,
  },
  ...['es', 'so', 'kk'].map((language) => ({
    name: language,
    test: new RegExp(
      `messages.(shell|home|rule-names|table|cards|game-menu|room-refusals|ten-pennies|sharing).${language}\\.ts`,
    ),
  })),
];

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
    modulePreload: { polyfill: false },
    license: { fileName: 'third-party-licences.txt' },
    reportCompressedSize: false,
    rolldownOptions: { checks: { pluginTimings: false }, output: { codeSplitting: { groups: TOGETHER } } },
  },
});
