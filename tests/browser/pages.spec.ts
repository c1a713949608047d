import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, PHONE, test } from './fixtures';
import { phoneFaults } from './phoneFaults';

const MID_HUNT = readFileSync('tests/fixtures/saves/adventure-mid-hunt.v1.json', 'utf8');

test.describe('on the smallest phone', () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  test('the title, the charms and a hunt fit, and a notice covers nothing', async ({
    page,
    game,
  }) => {
    await page.addInitScript((text) => (localStorage['hexhand:adventure'] = text), MID_HUNT);
    await game.open();
    await game.settle();
    expect(await page.evaluate(phoneFaults)).toEqual([]);

    await game.go('#/charms');
    await game.button('Return').waitFor();
    await game.settle();
    expect(await page.evaluate(phoneFaults)).toEqual([]);

    await game.go('#/adventure');
    await game.settle();
    await page.keyboard.press('Enter');
    await game.settle();
    await expect(page.getByRole('img', { name: /^Map/ })).toBeInViewport({ ratio: 1 });

    await page.evaluate(() => {
      localStorage['hexhand:best'] = '{"vers';
      dispatchEvent(new Event('storage'));
    });
    const board = page.getByRole('alert').locator('..');
    for (const size of [page.viewportSize(), { width: 568, height: 320 }]) {
      await page.setViewportSize(size);
      // The screen clips all that is in it, so nothing of the game can lie under the notice.
      const gap = async () =>
        (await game.main.boundingBox()).y - (await board.boundingBox()).height;
      await expect.poll(gap).toBeCloseTo(0, -0.5);
      await expect(game.button('Pause')).toBeInViewport({ ratio: 1 });
      await expect(page.locator('[data-entity=player]')).toBeInViewport();
      expect(await page.evaluate(phoneFaults)).toEqual([]);
    }
    await game.button('Dismiss').dispatchEvent('click');
    expect((await game.main.boundingBox()).y).toBe(0);
  });
});

test('forced colours leave bars, tracks and arrows in sight', async ({ page, game }) => {
  /** The share of an element's pixels that change a lot when it is hidden. */
  async function shareSeen(element) {
    const clip = await element.boundingBox();
    const shoot = async () => PNG.sync.read(await page.screenshot({ clip })).data;
    const shown = await shoot();
    await element.evaluate(({ style }) => (style.visibility = 'hidden'));
    const hidden = await shoot();
    const changed = shown.filter((green, at) => at % 4 === 1 && Math.abs(green - hidden[at]) > 30);
    return (4 * changed.length) / shown.length;
  }
  await page.setViewportSize(PHONE.viewport);
  await page.emulateMedia({ forcedColors: 'active' });
  await game.open('#/time');
  await page.getByRole('slider').fill('9000');
  await game.settle();
  expect(await shareSeen(page.locator('span:has(+ [type=range])'))).toBeGreaterThan(0.3);

  await game.go('#/duel');
  await game.settle();
  await game.phase('shake');
  await game.play(100);
  expect(await shareSeen(page.getByRole('progressbar'))).toBeGreaterThan(0.3);

  await game.go('#/sneak');
  await game.settle();
  await page.keyboard.press('Enter');
  await game.phase('playing');
  expect(await shareSeen(page.locator('[class*=needle]'))).toBeGreaterThan(0.1);
  expect(await shareSeen(page.locator('[name=up]'))).toBeGreaterThan(0.1);
});

test('a game in a frame pauses when the page around it takes the focus', async ({ page, game }) => {
  await page.goto(new URL('/host', game.url).href);
  const frame = page.frameLocator('iframe');
  await frame.getByRole('button', { name: 'Start' }).click();
  await expect(async () => {
    await page.clock.fastForward(100);
    expect(await frame.locator('main').getAttribute('data-phase')).toBe('countdown');
  }).toPass({ intervals: [0] });
  await page.mouse.click(1000, 300);
  await expect(frame.locator('main')).toHaveAttribute('data-phase', 'paused');
});
