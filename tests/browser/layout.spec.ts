import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { expect, PHONE, test } from './fixtures';
import { phoneFaults } from './phoneFaults';

const REPLAY = new URL(readFileSync('tests/fixtures/replays/wager.v1.link.txt', 'utf8')).hash;

const SCENES = [
  ['#/'],
  ['#/time'],
  ['#/options'],
  ['#/saves'],
  ['#/arcade'],
  ['#/replays'],
  [REPLAY],
  ['#/credits'],
  ['#/wager'],
  ['#/duel', 'outcome'],
  ['#/reader'],
  ['#/reader?seed=1', 'over'],
  ['#/sneak'],
  ['#/sneak?seed=1', 'playing'],
  ['#/race'],
  ['#/race?seed=1', 'playing'],
  ['#/adventure'],
  ['#/workshop'],
  ['#/invaders'],
  ['#/invaders?seed=1', 'playing'],
];

async function show(game, hash, phase) {
  await game.open(hash);
  // A menu may still be on its way.
  await expect(game.main.locator(':focus')).toHaveCount(1);
  if (hash === '#/replays') await game.button('Open file').waitFor();
  if (phase === 'playing') await game.main.press('Enter');
  if (phase === 'over') await game.button('Finish').press('Enter');
  if (phase) await game.phase(phase);
  await game.settle();
}

for (const [hash, phase] of SCENES) {
  const name = hash.slice(0, 24);
  test.describe(`${name} on a phone`, () => {
    test.use(PHONE);

    test('fits upright and on its side', async ({ page, game }) => {
      await show(game, hash, phase);
      expect(await page.evaluate(phoneFaults)).toEqual([]);
      await page.setViewportSize({ width: 640, height: 360 });
      expect(await page.evaluate(phoneFaults)).toEqual([]);
    });
  });

  test(`${name} has no axe violation`, async ({ page, game }) => {
    await show(game, hash, phase);
    // axe needs running timers, so the game is held still by other means.
    await page.evaluate(() => (window.requestAnimationFrame = () => 0));
    await page.clock.resume();
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => id + html))).toEqual([]);
  });
}
