import { defineConfig } from 'vitest/config';

/** The page's tests replace globals and modules. All others share a worker, which loads and compiles their code once. */
const PAGE = ['src/web/**/*.test.{ts,tsx}'];
const SHARING = { isolate: false, restoreMocks: true };
const LIMITS = { testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    // One more than a small machine's cores, since servers and browsers spend much of a test waiting.
    maxWorkers: 3,
    projects: [
      { test: { ...LIMITS, ...SHARING, name: 'unit', include: ['{src,training}/**/*.test.ts'], exclude: PAGE } },
      { test: { ...LIMITS, name: 'page', include: PAGE } },
      { test: { ...LIMITS, ...SHARING, name: 'e2e', include: ['e2e/**/*.test.ts'], testTimeout: 300_000 } },
    ],
  },
});
