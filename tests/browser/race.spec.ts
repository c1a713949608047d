import { expect, PHONE, test } from './fixtures';

/** The way to the first goal, with seed 3 and nobody else. */
const ROUTE = 'Left Left Left Left Left Left Down Down Left Down Down Down Down'.split(' ');

async function raceAlone(game, press) {
  await game.open('#/race?seed=3');
  await press(game.button('Player 2: Keen bot'));
  await press(game.button('Player 2: Sharp bot'));
  await press(game.button('Start race'));
}

test('keyboard alone: finds the spot, and sees the map', async ({ page, game }) => {
  await raceAlone(game, (button) => button.press('Enter'));
  for (const way of ROUTE) {
    await page.keyboard.press(`Arrow${way}`);
    await page.clock.runFor(260);
  }
  await game.phase('over');
  await expect(page.getByRole('log')).toContainText('Rin found the spot and wins the round!');
  await expect(game.button('Next round')).toBeFocused();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('one finger walks while another pings', async ({ page, game }) => {
    await raceAlone(game, (button) => button.dispatchEvent('click'));
    const middle = async (name, id) => {
      const { x, y, width, height } = await game.button(name).boundingBox();
      return { id, x: x + width / 2, y: y + height / 2 };
    };
    const [thumb, trigger] = [await middle('Move right', 0), await middle('Ping', 1)];
    const screen = await page.context().newCDPSession(page);
    const touch = (type, touchPoints) =>
      screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    const answer = page.getByRole('status');

    await touch('touchStart', [thumb]);
    await page.clock.runFor(480);
    await touch('touchStart', [thumb, trigger]);
    await touch('touchEnd', [trigger]);
    await expect(answer).toHaveText('Rin: Colder at 2, 0');
    await page.clock.runFor(400);
    await touch('touchCancel', []);
    await page.clock.runFor(1500);
    await touch('touchStart', [trigger]);
    await expect(answer).toHaveText('Rin: Colder at 4, 0');
  });
});
