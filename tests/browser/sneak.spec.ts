import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, PHONE, test } from './fixtures';
import { phoneFaults } from './phoneFaults';

const MS_PER_TILE = 150;
const playerPlace = (page) =>
  page.locator('[data-entity=player]').evaluate(({ style }) => style.transform);

async function start(page, game) {
  await game.open('#/sneak?seed=1');
  await expect(page.locator('[data-painted=true]')).toBeAttached();
  await page.keyboard.press('Enter');
  await game.phase('playing');
}

test('keyboard alone: seen, hit six times, caught, and off again', async ({ page, game }) => {
  await start(page, game);
  // Into the first patrol's street, to stand there.
  for (const [key, tiles] of [
    ['ArrowRight', 9],
    ['ArrowDown', 10],
  ]) {
    await page.keyboard.down(key);
    await game.play((tiles - 0.5) * MS_PER_TILE);
    await page.keyboard.up(key);
  }
  await game.phase('over');
  await expect(page.getByRole('heading')).toHaveText('Caught!');
  await expect(page.getByRole('meter', { name: 'HP' })).toHaveAttribute('aria-valuenow', '0');
  await game.ready();
  await page.keyboard.press('Enter');
  await game.phase('playing');
  await expect(page.getByRole('meter', { name: 'HP' })).toHaveAttribute('aria-valuenow', '5');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('touch alone: a tap starts, and a held thumb walks until it lifts', async ({
    page,
    game,
  }) => {
    await game.open('#/sneak');
    await page.touchscreen.tap(180, 200);
    await game.phase('playing');
    const { x, y } = await game.button('Move right').boundingBox();
    const screen = await page.context().newCDPSession(page);
    const touch = (type, touchPoints) =>
      screen.send('Input.dispatchTouchEvent', { type, touchPoints });

    const spawn = await playerPlace(page);
    await touch('touchStart', [{ x: x + 20, y: y + 20 }]);
    await page.clock.runFor(3 * MS_PER_TILE);
    await touch('touchEnd', []);
    await page.clock.runFor(MS_PER_TILE * 2);
    const stopped = await playerPlace(page);
    await page.clock.runFor(500);
    expect(stopped).not.toBe(spawn);
    expect(await playerPlace(page)).toBe(stopped);
  });

  test("the quay's first lesson is followed by a key, and by a thumb", async ({ page, game }) => {
    const rock = page.getByRole('button', { name: /^Rock: / });
    const screen = await page.context().newCDPSession(page);
    const touch = (type, touchPoints = []) =>
      screen.send('Input.dispatchTouchEvent', { type, touchPoints });

    async function walkToTheHint() {
      await page.keyboard.down('ArrowRight');
      for (let step = 0; step < 60 && !(await page.locator('[data-hinted]').count()); step += 1) {
        await game.play(100);
      }
      await page.keyboard.up('ArrowRight');
      await game.play(300);
    }

    async function expectAThrow(letGo) {
      await expect(page.locator('[data-look=fooled]')).toHaveText('fetches');
      const before = await rock.getAttribute('aria-label');
      await letGo();
      await game.play(100);
      await expect(page.locator('[data-prop=pebble]')).toBeVisible();
      await expect(rock).not.toHaveAttribute('aria-label', before);
    }

    await game.open('#/sneak?seed=1');
    await game.button('Quay').press('Enter');
    await game.phase('playing');
    await walkToTheHint();
    await page.keyboard.down('1');
    await expectAThrow(() => page.keyboard.up('1'));

    await game.go('#/adventure?seed=1');
    await game.button('Skip').tap();
    await walkToTheHint();
    const { x, y } = await rock.boundingBox();
    await touch('touchStart', [{ x: x + 20, y: y + 20 }]);
    await game.settle();
    expect(await page.evaluate(phoneFaults)).toEqual([]);
    expect(await game.violations()).toEqual([]);
    await expectAThrow(() => touch('touchEnd'));

    await page.setViewportSize({ width: 568, height: 320 });
    // The next lesson slides up from the screen's edge.
    await game.settle();
    expect(await page.evaluate(phoneFaults)).toEqual([]);
    const pause = await game.button('Pause').boundingBox();
    expect((await rock.boundingBox()).y).toBeGreaterThan(pause.y + pause.height);
  });
});

for (const deviceScaleFactor of [1.1, 1.25, 1.5]) {
  test.describe(`at a pixel ratio of ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor, viewport: { width: 1003, height: 701 } });

    test('no seam shows between tiles or chunks, with the camera in mid-step', async ({
      page,
      game,
    }) => {
      const size = readFileSync('src/art/tiles/town.svg', 'utf8').match(/viewBox="[^"]+"/)[0];
      await page.route('**/town-*.svg', (route) =>
        route.fulfill({
          contentType: 'image/svg+xml',
          body: `<svg xmlns="http://www.w3.org/2000/svg" ${size}><rect width="100%" height="100%" fill="#0f0"/></svg>`,
        }),
      );
      await start(page, game);
      await page.addStyleTag({
        content: `main, main * { visibility: hidden !important } canvas { visibility: visible !important }
          html { background: #f0f }`,
      });
      await page.keyboard.down('ArrowRight');
      await game.play(9 * MS_PER_TILE);
      await page.keyboard.up('ArrowRight');
      await page.keyboard.down('ArrowDown');
      await game.play(4 * MS_PER_TILE);
      for (let shot = 0; shot < 3; shot += 1) {
        await game.play(50);
        const { data } = PNG.sync.read(
          await page.screenshot({ clip: { x: 40, y: 5, width: 920, height: 690 } }),
        );
        // Neither magenta from behind nor black from an unpainted canvas has any green.
        expect(data.filter((value, index) => index % 4 === 1 && value < 250)).toHaveLength(0);
      }
    });
  });
}
