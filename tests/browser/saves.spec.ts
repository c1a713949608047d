import { readFileSync } from 'node:fs';
import { expect, PHONE, test } from './fixtures';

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

test('a download from one profile takes effect in a fresh one, and can be undone', async ({
  page,
  game,
  browser,
}) => {
  const { adventure } = JSON.parse(readFileSync(FIXTURE, 'utf8')).records;
  await page.addInitScript(
    (text) => (localStorage['hexhand:adventure'] ??= text),
    JSON.stringify(adventure),
  );
  await game.open('#/wager');
  await page.keyboard.press('1');
  await game.go('#/time');
  await page.getByRole('slider').fill('4200');
  await page.keyboard.press('m');
  await game.go('#/saves');
  await expect(game.button('Export')).toBeFocused();
  await game.settle();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    game.button('Export').click(),
  ]);
  const buffer = readFileSync(await download.path());
  const purse = await page.evaluate(() => JSON.parse(localStorage['hexhand:best']).scores.wager);

  const profile = await browser.newContext({ reducedMotion: 'reduce', viewport: PHONE.viewport });
  const away = await profile.newPage();
  const button = (name) => away.getByRole('button', { name });
  const visit = (hash) => away.goto(game.url + hash);
  const choose = (bytes) =>
    away
      .locator('input[type=file]')
      .setInputFiles({ name: download.suggestedFilename(), mimeType: '', buffer: bytes });
  await visit('#/saves');

  await choose(buffer.subarray(0, -40));
  await expect(away.getByRole('alert')).toContainText('it is cut off');
  expect(await away.evaluate(() => localStorage.length)).toBe(0);

  await choose(buffer);
  await expect(away.getByRole('row', { name: 'Time to choose' })).toContainText('3000 ms4200 ms');
  await button('Replace').click();
  await expect(button('Mute')).toHaveAttribute('aria-pressed', 'true');
  await choose(buffer);
  await expect(away.getByRole('status')).toContainText('already have');

  await visit('#/time');
  await away.reload();
  await expect(away.getByRole('slider')).toHaveValue('4200');
  await visit('#/arcade');
  await expect(button('Gambler')).toContainText(`Best: ${purse / 10_000} gold`);
  await visit('#/adventure');
  await expect(away.locator('main')).toHaveAttribute('data-beat', 'reward');
  await expect(away.getByText('The crane pays up')).toBeVisible();

  await visit('#/saves');
  await button('Undo').click();
  await button('Replace').click();
  await expect(button('Mute')).toHaveAttribute('aria-pressed', 'false');
  await visit('#/');
  await expect(button('Adventure')).toContainText('Begin with the story');
  await profile.close();
});
