import { gzipSync } from 'node:zlib';
import { expect, test } from './fixtures';

test('the title needs at most 140 kB of gzipped script', async ({ page, game }) => {
  const scripts = [];
  page.on('response', (reply) => reply.url().endsWith('.js') && scripts.push(reply.body()));
  await game.open();
  await expect(game.button('Start')).toBeFocused();
  const sizes = (await Promise.all(scripts)).map((script) => gzipSync(script).length);
  expect(sizes.length).toBeGreaterThan(0);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(140_000);
});

for (const hash of ['#/', '#/time', '#/wager', '#/sneak', '#/invaders']) {
  test(`${hash} comes to rest within ten seconds`, async ({ page, game }) => {
    await page.addInitScript(() => {
      const request = window.requestAnimationFrame;
      window.framesAsked = 0;
      window.requestAnimationFrame = (callback) => (framesAsked += 1) && request(callback);
    });
    await game.open(hash);
    await page.clock.runFor(9000);
    // Native animations ignore the page's clock, so their length is read and they are ended.
    const nativeEnds = await page.evaluate(() =>
      document.getAnimations().map((one) => one.effect.getComputedTiming().endTime),
    );
    expect(Math.max(0, ...nativeEnds)).toBeLessThan(9000);
    await game.settle();
    await page.clock.runFor(400);

    const asked = await page.evaluate(() => framesAsked);
    expect(asked).toBeGreaterThan(0);
    await page.clock.runFor(5000);
    expect(await page.evaluate(() => framesAsked)).toBe(asked);
  });
}
