import { expect, test } from './fixtures';

const FIXTURE = 'tests/fixtures/saves/export.v1.json';

test('saves go out as a file and come back, by keyboard alone', async ({ page, game }) => {
  // Listening from the start, because Playwright takes a moment to begin intercepting.
  page.on('filechooser', () => {});
  async function choose(file) {
    await expect(game.button('Import')).toBeFocused();
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      page.keyboard.press('Enter'),
    ]);
    await chooser.setFiles(file);
  }
  async function replace() {
    await expect(game.button('Cancel')).toBeFocused();
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('status')).toContainText('Done');
  }
  const stored = () => page.evaluate(() => localStorage['hexhand:best']);
  await page.addInitScript(
    () => (localStorage['hexhand:best'] = '{"version":1,"scores":{"race":3}}'),
  );
  await game.open('#/saves');
  await expect(game.button('Export')).toBeFocused();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.keyboard.press('Enter'),
  ]);
  expect(download.suggestedFilename()).toMatch(/^hexhand-saves-\d{4}-\d\d-\d\d\.json$/);

  await page.keyboard.press('ArrowRight');
  await choose('package.json');
  await expect(page.getByRole('alert')).toContainText('not a Hexhand saves file');

  await choose(FIXTURE);
  await expect(page.getByRole('row', { name: 'best results' })).toContainText(/1 set.*3 set/);
  await expect(page.getByRole('row', { name: 'adventure' })).toContainText(/Not begun.*District 3/);
  await expect(game.button('Cancel')).toBeFocused();
  await page.keyboard.press('Escape');
  expect(await stored()).toContain('race');

  await choose(FIXTURE);
  await replace();
  expect(await stored()).toContain('400000');
  await expect(game.button('Mute')).toHaveAttribute('aria-pressed', 'true');

  await choose(await download.path());
  await replace();
  expect(await stored()).toBe('{"version":1,"scores":{"race":3}}');
  await page.keyboard.press('ArrowRight');
  await expect(game.button('Undo')).toBeFocused();
});
