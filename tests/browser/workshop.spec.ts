import { PNG } from 'pngjs';
import { fixture, fixturePath, YARD_PARTS } from '../support/maps';
import { expect, PHONE, test } from './fixtures';

const picker = (page) => page.getByLabel('Open map');
const hp = (page) => page.getByRole('meter', { name: 'HP' });

test.describe('at one pixel a unit', () => {
  test.use({ viewport: { width: 640, height: 480 } });

  test('a map chosen by keyboard looks as Tiled draws it, and plays', async ({ page, game }) => {
    await game.open('#/workshop');
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      picker(page).press('Enter'),
    ]);
    await chooser.setFiles(fixturePath('yard.tmx'));
    await expect(page.getByRole('alert')).toContainText('yard.tmx needs sheet.png, props.tsx');
    await picker(page).setInputFiles(YARD_PARTS.map(fixturePath));
    await expect(page.locator('[data-painted=true]')).toBeAttached();

    const painted = await page.evaluate(() => {
      const whole = Object.assign(document.createElement('canvas'), { width: 640, height: 480 });
      const [left, right] = document.querySelectorAll('canvas');
      whole.getContext('2d').drawImage(left, 0, 0);
      whole.getContext('2d').drawImage(right, 512, 0);
      return whole.toDataURL().split(',')[1];
    });
    const [ours, tileds] = [Buffer.from(painted, 'base64'), fixture('yard-by-tiled.png')].map(
      (png) => PNG.sync.read(png).data,
    );
    expect(ours.filter((value, at) => Math.abs(value - tileds[at]) > 3).length).toBe(0);

    await page.keyboard.press('3');
    await expect(page.locator('[data-mark=solid]')).toHaveAttribute('d', /M0 96m/);
    await page.keyboard.down('ArrowRight');
    await game.phase('over');
    await expect(game.button('Try again')).toBeFocused();
  });
});

test('the tricks and the pouch keep clear of the tools', async ({ page, game }) => {
  await game.open('#/workshop');
  await game.button('Try starter').click();
  await game.button('Use pouch').click();
  const parts = [
    page.getByRole('group', { name: 'Pouch', exact: true }),
    page.getByRole('img', { name: /^Your pouch/ }),
  ];
  async function expectClearOf(name) {
    const tool = await game.button(name).boundingBox();
    for (const part of parts) {
      const { x, y, width, height } = await part.boundingBox();
      const isBeside = x + width <= tool.x || x >= tool.x + tool.width;
      expect(isBeside || y + height <= tool.y || y >= tool.y + tool.height, name).toBe(true);
      await expect(part).toBeInViewport({ ratio: 1 });
    }
  }
  await expect(parts[0]).toBeVisible();
  await expectClearOf('Reach');
  await game.button('Tools').click();
  await expectClearOf('Share map');
  await page.setViewportSize(PHONE.viewport);
  await expectClearOf('Share map');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the starter downloads, opens when dropped, and obeys the buttons', async ({
    page,
    game,
  }) => {
    await game.open('#/workshop');
    const [saved] = await Promise.all([
      page.waitForEvent('download'),
      game.button('Download starter').tap({ force: true }),
    ]);
    const bytes = Buffer.concat(await (await saved.createReadStream()).toArray());
    await game.main.evaluate(
      (main, [name, base64]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(
          new File([Uint8Array.from(atob(base64), (one) => one.charCodeAt(0))], name),
        );
        main.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
      },
      [saved.suggestedFilename(), bytes.toString('base64')],
    );
    for (const name of ['Tools', 'HUD', 'Hurt', 'Heroine', 'Cover 2']) {
      await page.getByRole('button', { name, exact: true }).tap();
    }
    // This fails if the tools lie over the pad.
    await game.button('Move up').tap({ trial: true });
    await expect(hp(page)).toHaveAttribute('aria-valuenow', '4');
    await expect(page.getByRole('img', { name: 'Cover: full' })).toBeVisible();

    await picker(page).setInputFiles({
      name: 'town.png',
      mimeType: 'image/png',
      buffer: Buffer.from('?'),
    });
    await expect(page.getByRole('alert')).toContainText('town.png is damaged');
    await expect(hp(page)).toHaveAttribute('aria-valuenow', '4');
  });
});
