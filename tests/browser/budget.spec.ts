import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from './fixtures';
import { ARCADE } from './stress/openings';

/** Runs in the page: waits for its type and every picture on it. */
async function dressed() {
  const urls = [...document.querySelectorAll('*')].flatMap((element) => {
    const behind = /url\("(.+?)"\)/.exec(getComputedStyle(element).backgroundImage);
    return behind?.[1] ?? element.currentSrc ?? [];
  });
  const pictures = urls.filter(Boolean).map((src) => Object.assign(new Image(), { src }).decode());
  await Promise.all([...pictures, document.fonts.ready]);
}

test('the title needs at most 120 kB of gzipped script, and 300 kB in all', async ({
  page,
  game,
}) => {
  const files = new Set<string>();
  page.on('request', (request) => files.add(request.url().replace(game.url, '') || 'index.html'));
  await game.open();
  await expect(game.button('Adventure')).toBeFocused();
  await page.evaluate(dressed);

  const bytesOf = (kind) =>
    [...files]
      .filter((name) => kind.test(name) && !/^(blob|data):/.test(name))
      .reduce((sum, name) => sum + gzipSync(readFileSync(`dist/${name}`)).length, 0);
  for (const kind of [/\.js$/, /\.svg$/, /\.woff2$/]) expect(bytesOf(kind)).toBeGreaterThan(0);
  console.log(`The title: ${bytesOf(/\.js$/)} bytes of script, ${bytesOf(/./)} in all`);
  expect(bytesOf(/\.js$/)).toBeLessThanOrEqual(120_000);
  expect(bytesOf(/./)).toBeLessThanOrEqual(300_000);
});

test('once the player stirs, every mode is fetched ahead', async ({ page, game }) => {
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await game.open();
  const forTitle = asked.length;
  const lastSound = page.waitForResponse(/\.wav$/);
  await page.mouse.move(5, 5);
  await lastSound;
  expect(asked.length).toBeGreaterThan(forTitle);

  for (const mode of [...ARCADE, 'adventure']) {
    const before = asked.length;
    await game.go(`#/${mode}`);
    expect(asked.slice(before).filter((url) => url.endsWith('.js'))).toEqual([]);
  }
  expect(asked.filter((url) => /online|colyseus|healthz|matchmake/.test(url))).toEqual([]);
});

test('menus, and games that wait for the player, come to rest within ten seconds', async ({
  page,
  game,
}) => {
  await page.addInitScript(() => {
    const request = window.requestAnimationFrame;
    window.framesAsked = 0;
    window.requestAnimationFrame = (callback) => (framesAsked += 1) && request(callback);
  });
  await game.open('#/');
  for (const hash of ['#/', '#/time', '#/wager', '#/sneak', '#/invaders']) {
    await game.go(hash);
    await expect(game.main.locator(':focus')).toHaveCount(1);
    await game.play(9000);
    // Native animations ignore the page's clock, so their length is read and they are ended.
    const nativeEnds = await page.evaluate(() =>
      document.getAnimations().map((one) => one.effect.getComputedTiming().endTime),
    );
    expect(Math.max(0, ...nativeEnds), hash).toBeLessThan(9000);
    await game.settle();
    await page.clock.runFor(400);

    const asked = await page.evaluate(() => framesAsked);
    await page.clock.runFor(5000);
    expect(await page.evaluate(() => framesAsked), hash).toBe(asked);
  }
  expect(await page.evaluate(() => framesAsked)).toBeGreaterThan(0);
});
