import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { findChromium } from './chromium.js';

const PATH = mkdtempSync(join(tmpdir(), 'hexhand-'));
for (const name of ['chromium', 'my-browser']) writeFileSync(join(PATH, name), '');
afterAll(() => rmSync(PATH, { recursive: true }));

test('the setting comes before PATH', () => {
  expect(findChromium({ PATH })).toBe(join(PATH, 'chromium'));
  expect(findChromium({ PATH, HEXHAND_CHROMIUM: 'my-browser' })).toBe(join(PATH, 'my-browser'));
});

test('a setting that names nothing is an error, not a fallback', () => {
  expect(() => findChromium({ PATH, HEXHAND_CHROMIUM: '/no/such' })).toThrow('"/no/such"');
});
