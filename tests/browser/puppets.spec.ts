import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { measureInk } from '../../scripts/puppetInk.js';

test('the crops match the puppets (if not, run `npm run crops`)', async ({ page }) => {
  const written = JSON.parse(readFileSync('src/ui/fighter/ink.json', 'utf8'));
  for (const [name, boxes] of Object.entries(await measureInk(page))) {
    // Browsers smooth an edge differently, by a pixel at most.
    const errors = boxes.flat().map((edge, at) => Math.abs(edge - written[name].flat()[at]));
    expect(Math.max(...errors), name).toBeLessThanOrEqual(1);
  }
});
