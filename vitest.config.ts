import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** A module can be mocked only in a process that has not loaded it yet. */
const MOCKING = ['tests/cli/output.test.ts'];

export default defineConfig({
  test: {
    globalSetup: 'tests/support/temporary-root.ts',
    setupFiles: 'tests/support/each-file.ts',
    maxWorkers: availableParallelism(),
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: { name: 'shared', include: ['tests/**/*.test.ts'], exclude: MOCKING, isolate: false },
      },
      { extends: true, test: { name: 'apart', include: MOCKING } },
    ],
  },
});
