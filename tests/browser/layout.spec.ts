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

test.use(PHONE);

for (const [hash, phase] of SCENES) {
  test(`${hash.slice(0, 24)} fits a phone both ways, and has no axe violation`, async ({
    page,
    game,
  }) => {
    await show(game, hash, phase);
    expect(await page.evaluate(phoneFaults)).toEqual([]);
    await page.setViewportSize({ width: 640, height: 360 });
    expect(await page.evaluate(phoneFaults)).toEqual([]);

    // axe needs running timers, so the game is held still by other means.
    await page.evaluate(() => (window.requestAnimationFrame = () => 0));
    await page.clock.resume();
    // The legacy mode opens no second page, which only frames from other origins need.
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => id + html))).toEqual([]);
  });
}
