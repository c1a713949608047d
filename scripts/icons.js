// Renders the installed app's icons from the emblem and the town's sky.
import { readFileSync } from 'node:fs';
import { chromium } from 'playwright';
import { chromiumOptions } from './chromium.js';

/** `emblem` is its share of the width. A launcher may crop a maskable icon to the middle 80%. */
const ICONS = [
  { name: 'icon-192', size: 192, emblem: 1 },
  { name: 'icon-512', size: 512, emblem: 1 },
  { name: 'maskable-512', size: 512, emblem: 0.68, hasSky: true },
  { name: 'apple-180', size: 180, emblem: 0.8, hasSky: true },
];

const picture = (path) => `url(data:image/svg+xml;base64,${readFileSync(path, 'base64')})`;

const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage();
for (const { name, size, emblem, hasSky } of ICONS) {
  const layers = [`${picture('public/icon.svg')} center / ${emblem * 100}% no-repeat`];
  if (hasSky) layers.push(`${picture('src/art/backgrounds/town.svg')} center top / auto 125%`);
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(`<html style="height: 100%; background: ${layers.join()}">`);
  await page.screenshot({ path: `public/icons/${name}.png`, omitBackground: true });
}
await browser.close();
