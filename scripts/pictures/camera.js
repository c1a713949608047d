import { expect, takeOver } from '../../tests/browser/fixtures';
import { stepByTicks } from '../../tests/browser/stepper.js';
import { installPlayTicks } from './playTicks.js';

/** The film has a frame for every five ticks, which is twelve a second. */
export const FRAME_TICKS = 5;
export const FILM_SIZE = { width: 640, height: 360 };
/** Many ticks at once are quicker, but age a new animation too far, so the last go by in frames. */
const STRIDE_TICKS = 120;
/** A new scene's sprites are made into bitmaps in real time, while the game's clock stands still. */
const BITMAP_MS = 2000;

/** Opens the game in an empty profile, on a clock that moves only when the camera plays. */
export async function openCamera({ browser, url }, screen, hash) {
  const page = await browser.newPage({ ...screen, serviceWorkers: 'block' });
  const game = await takeOver(page, url);
  const tab = await page.context().newCDPSession(page);
  await page.goto(url + hash);
  await page.locator('main[data-scene]').waitFor();

  await stepByTicks(page, { isInGame: hash.includes('seed=') });
  await page.evaluate(installPlayTicks);

  async function inStrides(ticks, length, afterEach) {
    for (let from = 0; from < ticks.length; from += length) {
      await page.evaluate((stride) => window.playTicks(stride), ticks.slice(from, from + length));
      await afterEach?.();
    }
  }

  async function capture(scale, quality) {
    const clip = { x: 0, y: 0, ...screen.viewport, scale };
    const { data } = await tab.send('Page.captureScreenshot', { format: 'webp', quality, clip });
    return Buffer.from(data, 'base64');
  }

  /** A change to the rules can move a moment, and then no picture is better than a wrong one. */
  const mustShow = (words) => expect(game.main).toContainText(words);

  return {
    async play(ticks) {
      await inStrides(ticks.slice(0, -STRIDE_TICKS), STRIDE_TICKS);
      await inStrides(ticks.slice(-STRIDE_TICKS), FRAME_TICKS);
      await page.waitForTimeout(BITMAP_MS);
    },
    /** Puts a finger on a button, and leaves it there. */
    async touch(name) {
      const { x, y, width, height } = await page.getByRole('button', { name }).boundingBox();
      const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
      await tab.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    },
    /** The screen as a WebP file. */
    async photograph(words) {
      await mustShow(words);
      return capture(screen.isMobile ? 2 : 1, 82);
    },
    /** Plays, and returns a WebP file for each frame. The last must show the words. */
    async film(ticks, words) {
      const frames = [];
      const scale = FILM_SIZE.width / screen.viewport.width;
      await inStrides(ticks, FRAME_TICKS, async () => frames.push(await capture(scale, 45)));
      await mustShow(words);
      return frames;
    },
    async close() {
      await page.close();
      expect(game.faults).toEqual([]);
    },
  };
}
