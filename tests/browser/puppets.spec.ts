import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { puppet, PUPPET_CELL } from '../../src/art/puppet';
import { CROPS } from '../../src/ui/fighter/crops';

const SHEETS = [
  ...['rin', 'rin-festival', 'rin-shadow'].map((name) => `heroine/${name}`),
  ...['fox', 'crane', 'ogre', 'gambler'].map((name) => `opponents/${name}`),
];

/** Runs in the page: the frames that have ink outside their crops. */
async function clippedFrames({ svg, frames, crops, size }) {
  const sheet = Object.assign(new Image(), {
    src: `data:image/svg+xml,${encodeURIComponent(svg)}`,
  });
  await sheet.decode();
  return Object.keys(frames).filter((frame) => {
    const [column, row] = frames[frame];
    const [left, top, right, bottom] = crops[frame];
    const cell = new OffscreenCanvas(size, size).getContext('2d');
    cell.drawImage(sheet, -column * size, -row * size);
    cell.clearRect(left, top, right - left, bottom - top);
    return new Uint32Array(cell.getImageData(0, 0, size, size).data.buffer).some(Boolean);
  });
}

test('no puppet is drawn outside the crops', async ({ page }) => {
  const { frames } = puppet('', '', {}).sheet;
  for (const name of SHEETS) {
    const svg = readFileSync(`src/art/${name}.svg`, 'utf8');
    const sheet = { svg, frames, crops: CROPS, size: PUPPET_CELL.size };
    expect(await page.evaluate(clippedFrames, sheet), name).toEqual([]);
  }
});
