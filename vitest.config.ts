import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';

const project = (name: string, include: string[], options = {}) => ({
  extends: true as const,
  test: { name, include, ...options },
});

/** For tests of pure code, which cannot disturb each other and need not each load it anew. */
const SHARED = { isolate: false };

export default defineConfig(({ mode }) => ({
  plugins: [react()],
  test: {
    // No test here measures speed, so a busy machine must not fail one.
    testTimeout: 120_000,
    // The default leaves one core idle, which on two is half of them.
    maxWorkers: '100%',
    restoreMocks: true,
    unstubGlobals: true,
    setupFiles: ['tests/support/seedProperties.ts'],
    projects: [
      project('unit', ['{src,stories}/**/*.test.ts', '{bin,scripts}/**/*.test.js'], SHARED),
      project('dom', ['src/**/*.test.tsx', 'tests/released/*.test.tsx'], {
        environment: 'jsdom',
        setupFiles: ['tests/support/dom.ts'],
      }),
      project('model', ['tests/model/**/*.test.{ts,tsx}'], SHARED),
      project('balance', ['tests/balance/**/*.test.ts'], {
        ...SHARED,
        testTimeout: 3_600_000,
        // Set here, because a project reads this file again in a mode of its own.
        env: { HEXHAND_BALANCE: mode },
      }),
    ],
  },
}));
