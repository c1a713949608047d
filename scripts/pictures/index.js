// Makes every file in docs/pictures, by playing the production build in Chromium.
import { writeFileSync } from 'node:fs';
import WebP from 'node-webpmux';
import { chromium } from 'playwright';
import { ticksToMs } from '../../src/engine/ticks';
import { serve } from '../../tests/browser/site';
import { chromiumOptions } from '../chromium.js';
import { FILM_SIZE, FRAME_TICKS, openCamera } from './camera.js';
import { TAKES } from './takes.js';

function save(name, file) {
  const path = `docs/pictures/${name}.webp`;
  writeFileSync(path, file);
  console.log(`${path}: ${Math.round(file.length / 1000)} kB`);
}

async function animate(pictures) {
  const delay = Math.round(ticksToMs(FRAME_TICKS));
  const frames = await Promise.all(
    pictures.map((buffer) => WebP.Image.generateFrame({ buffer, delay })),
  );
  return WebP.Image.save(null, { ...FILM_SIZE, frames });
}

const browser = await chromium.launch(chromiumOptions());
const site = await serve('dist');
try {
  const film = [];
  for (const { screen, hash, shoot } of TAKES) {
    const camera = await openCamera({ browser, url: site.url }, screen, hash);
    const { stills, frames = [] } = await shoot(camera);
    await camera.close();
    for (const [name, file] of Object.entries(stills)) save(name, file);
    film.push(...frames);
  }
  save('play', await animate(film));
} finally {
  site.close();
  await browser.close();
}
