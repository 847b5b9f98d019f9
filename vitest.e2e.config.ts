import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/e2e/**/*.e2e.ts'],
    globalSetup: ['test/e2e/rig/setup.ts'],
    // The shortest wait between rounds is a minute, and these tests use the real clock.
    testTimeout: 300_000,
    hookTimeout: 120_000,
  },
});
