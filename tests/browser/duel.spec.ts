import { BEATS, throwsFor } from '../support/rivals';
import { expect, PHONE, test } from './fixtures';

const SHAPES = ['rock', 'paper', 'scissors'];

async function winThreeLevels(page, game, { pick, press }) {
  const seed = await page.evaluate(() => history.state.bookmark.seed);
  const throws = throwsFor(seed);
  for (const level of [1, 2, 3]) {
    for (const round of [1, 2]) {
      await game.phase('shake');
      await expect(page.getByRole('heading')).toHaveText(`Level ${level}`);
      await pick(SHAPES.indexOf(BEATS[throws.shift()]));
      await press('Throw now');
      await game.phase('outcome');
      await expect(page.getByRole('status')).toContainText('Victory!');
      await expect(page.getByText(`Rin: ${round}`)).toBeVisible();
    }
    await game.phase('level-end');
    await game.ready();
    if (level < 3) await press('Go to next level');
  }
  await game.scene('ending');
  await expect(page.getByText('6 won, 0 drawn, 0 lost')).toBeVisible();
  await game.ready();
}

test('keyboard alone: from the title, by the time setting, to the ending', async ({
  page,
  game,
}) => {
  async function press(name) {
    await expect(game.button(name)).toBeFocused();
    await page.keyboard.press('Enter');
  }
  await game.open();
  await expect(game.button('Adventure')).toBeFocused();
  for (let row = 0; row < 3; row += 1) await page.keyboard.press('ArrowDown');
  await press('Time setting');
  await game.scene('time');
  await expect(page.getByRole('slider')).toBeFocused();
  await page.keyboard.press('ArrowLeft');
  await expect(page.getByText('2900 ms')).toBeVisible();
  await page.keyboard.press('Tab');
  await press('Return');
  await game.scene('title');
  await expect(game.button('Adventure')).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await press('Start');
  await game.scene('duel');

  await winThreeLevels(page, game, { press, pick: (slot) => page.keyboard.press(`${slot + 1}`) });
  await page.reload();
  await game.scene('ending');
  await game.button('Back to title').waitFor();
  await game.ready();
  await press('Back to title');
  await game.scene('title');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('touch alone: from the title to the ending', async ({ page, game }) => {
    await game.open();
    await game.button('Start').tap();
    await game.scene('duel');
    await winThreeLevels(page, game, {
      press: (name) => game.button(name).tap(),
      async pick(turns) {
        for (const shape of SHAPES.slice(0, turns)) await game.button(`Selection: ${shape}`).tap();
      },
    });
    await page.touchscreen.tap(30, 200);
    await game.scene('title');
    await expect(game.button('Start')).toBeVisible();
  });
});
