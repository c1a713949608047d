import { defineConfig } from '@playwright/test';
import usual from '../../../playwright.config';

process.env.HEXHAND_INPUTS ??= '100000';
process.env.HEXHAND_TICKS ??= '216000';

export default defineConfig({
  ...usual,
  testDir: '.',
  outputDir: '../../../test-results',
  timeout: 3_600_000,
  reporter: [['list'], ['./reporter.ts']],
});
