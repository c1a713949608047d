import { expect, PHONE, test } from './fixtures';

async function openFile(page, game, file) {
  await game.open('#/replays');
  const choosing = page.waitForEvent('filechooser');
  await game.button('Open file').press('Enter');
  await (await choosing).setFiles(file);
  await page.waitForURL(/#\/replay\//);
  await game.scene('replay');
}

test('a game goes from the pause menu to a file, and from the file to the same end', async ({
  page,
  game,
}) => {
  await game.open('#/wager?seed=3');
  await page.keyboard.press('Digit1');
  await page.clock.runFor(1500);
  await page.keyboard.press('Escape');
  await game.button('Replay so far').press('Enter');
  const saving = page.waitForEvent('download');
  await game.button('Save file').press('Enter');
  const file = await saving;
  expect(file.suggestedFilename()).toBe('hexhand-wager-3.json');
  const { wager } = await page.evaluate(() => JSON.parse(localStorage['hexhand:best']).scores);

  await page.goto('about:blank');
  await openFile(page, game, await file.path());
  await game.phase('over');
  await expect(page.getByText(`Gambler: ${wager / 10_000} gold at best`)).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a replay made in Node ends the same, under a bar that hides none of it', async ({
    page,
    game,
  }) => {
    await openFile(page, game, 'tests/fixtures/replays/sneak.v1.json');
    const scrubber = page.getByRole('slider');
    const { width } = await scrubber.boundingBox();
    await scrubber.tap({ position: { x: width - 2, y: 22 }, force: true });
    await game.phase('over');
    await page.clock.runFor(200);
    await expect(page.getByText('Sneak: 1010 points')).toBeVisible();

    for (const viewport of [PHONE.viewport, { width: 640, height: 360 }]) {
      await page.setViewportSize(viewport);
      const stage = await page.locator('[data-framed]').boundingBox();
      const bar = await page.getByRole('group', { name: 'Replay' }).boundingBox();
      expect(stage.y + stage.height).toBeLessThanOrEqual(bar.y + 0.5);
    }
  });
});
