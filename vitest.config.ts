import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';

const project = (name: string, include: string[], options = {}) => ({
  extends: true as const,
  test: { name, include, ...options },
});

const DOM = {
  environment: 'jsdom',
  setupFiles: ['tests/support/dom.ts', 'tests/support/freshWindow.ts'],
};

/** These change a module for good, such as the list of modes, so each gets a process of its own. */
const ISOLATED = [
  'src/app/tests/addingAGame.test.tsx',
  'src/browser/audio.test.tsx',
  'src/ui/render/bitmaps.test.tsx',
  'tests/released/tap.test.tsx',
];

export default defineConfig(({ mode }) => ({
  plugins: [react()],
  test: {
    // No test here measures speed, so a busy machine must not fail one.
    testTimeout: 120_000,
    // The default leaves one core idle, which on two is half of them.
    maxWorkers: '100%',
    // Loading and warming up the game anew for each file costs more than most files' tests do.
    isolate: false,
    // Rules make many short-lived objects, and a larger nursery collects them less often.
    execArgv: ['--max-semi-space-size=64'],
    restoreMocks: true,
    unstubGlobals: true,
    setupFiles: ['tests/support/seedProperties.ts'],
    projects: [
      project('unit', ['{src,stories}/**/*.test.ts', '{bin,scripts}/**/*.test.js']),
      project('dom', ['src/**/*.test.tsx', 'tests/released/*.test.tsx'], {
        ...DOM,
        exclude: ISOLATED,
      }),
      project('dom-isolated', ISOLATED, { ...DOM, isolate: true }),
      project('model', ['tests/model/**/*.test.{ts,tsx}']),
      project('server', ['tests/server/**/*.test.ts']),
      project('balance', ['tests/balance/**/*.test.ts'], {
        testTimeout: 3_600_000,
        // Set here, because a project reads this file again in a mode of its own.
        env: { HEXHAND_BALANCE: mode },
      }),
    ],
  },
}));
