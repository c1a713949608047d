import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './scripts/chromium.js';

export default defineConfig({
  testDir: 'tests/browser',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  // Generous, because the tests step a clock and never depend on the machine's speed.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 720 },
    launchOptions: chromiumOptions(),
    // A worker would copy the whole game in every test, and hide requests from `page.route`.
    serviceWorkers: 'block',
  },
});
