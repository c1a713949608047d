import { expect, PHONE, test } from './fixtures';
import { phoneFaults } from './phoneFaults';

function startWith(page, changes) {
  const settings = { version: 1, shakeMs: 3000, muted: false, effectsVolume: 80, ...changes };
  return page.addInitScript(
    (text) => (localStorage['hexhand:settings'] ??= text),
    JSON.stringify(settings),
  );
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('larger text fits every menu and table', async ({ page, game }) => {
    await startWith(page, { largeText: true, highContrast: true });
    await game.open();
    for (const scene of [
      'arcade',
      'credits',
      'online',
      'wager',
      'reader',
      'race',
      'sneak',
      'duel',
      'pouch',
    ]) {
      await game.go(`#/${scene}`);
      await expect(game.main.locator(':focus')).toHaveCount(1);
      await game.settle();
      expect(await page.evaluate(phoneFaults), scene).toEqual([]);
    }
  });

  test('each page of Options over a paused game fits, and passes axe', async ({ page, game }) => {
    await startWith(page, { largeText: true });
    await game.open('#/wager');
    const pages = ['Pause', 'Options', 'Display', 'Return', 'Assists', 'Return', 'Controls'];
    for (const name of [...pages, 'Left keys']) {
      await game.button(name).tap();
      if (name !== 'Return') await expect(page.getByRole('dialog', { name })).toBeVisible();
      await game.settle();
      if (name === 'Return') continue;
      expect(await game.violations(), name).toEqual([]);
      expect(await page.evaluate(phoneFaults), name).toEqual([]);
    }
  });
});

test('arrows follow the columns, and the display options take effect', async ({ page, game }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await startWith(page, { flashes: false });
  await game.open();
  await game.settle();
  const walk = [
    ['Down', 'Start'],
    ['Right', "Tonight's run"],
    ['Down', 'Play with friends'],
    ['Left', 'Arcade'],
    ['Down', 'Time setting'],
    ['Right', 'Charms'],
    ['Right', 'Options'],
  ];
  for (const [way, name] of walk) {
    await page.keyboard.press(`Arrow${way}`);
    await expect(game.button(name)).toBeFocused();
  }
  await page.keyboard.press('Enter');
  await game.scene('options');
  await game.button('Display').press('Enter');
  await game.button('Full screen: off').press('Enter');
  await game.button('Full screen: on').press('Enter');
  await expect(game.button('Full screen: off')).toBeVisible();

  async function doesRinMove() {
    const rin = page.getByRole('img', { name: 'Rin: idle' });
    await page.clock.runFor(200);
    return rin.evaluate((figure) =>
      figure
        .getAnimations({ subtree: true })
        .some(({ effect }) => effect.getKeyframes()[0].transform),
    );
  }
  expect(await doesRinMove()).toBe(false);
  await game.button('Motion: as system').press('Enter');
  await game.button('Motion: reduced').press('Enter');
  expect(await doesRinMove()).toBe(true);

  await game.go('#/reader');
  await page.keyboard.press('1');
  await game.phase('reveal');
  await expect(page.locator('.flash')).toHaveCSS('visibility', 'hidden');
});
