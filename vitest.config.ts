import { defineConfig } from 'vitest/config';

/** These keep no state between files, so they share a worker, and the code that it has compiled. */
const PURE = ['src/{core,games,bots,room,pad,family}/**/*.test.ts'];
const UNIT = { testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    // One more than a small machine's cores, since servers and browsers spend much of a test waiting.
    maxWorkers: 3,
    projects: [
      { test: { ...UNIT, name: 'pure', include: PURE, isolate: false } },
      { test: { ...UNIT, name: 'unit', include: ['src/**/*.test.{ts,tsx}'], exclude: PURE } },
      { test: { name: 'e2e', include: ['e2e/**/*.test.ts'], testTimeout: 300_000, hookTimeout: 120_000 } },
    ],
  },
});
