import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { PNG } from 'pngjs';
import { expect, PHONE, test } from './fixtures';

const sample = (name) => readFileSync(`tests/fixtures/cases/${name}`);
const ROOM = sample('spawn-point.tmx').toString();
const OPEN_ROOM = ROOM.replace('2,2,2,2,2', '2,2,1,2,2');
const LOOK_MS = 250;

const withObjects = (objects) => ROOM.replace('</objectgroup>', `${objects}</objectgroup>`);
const player = (page) => page.locator('[data-entity=player]');
const alert = (page) => page.getByRole('alert');
const upload = (page, files) =>
  page.getByLabel('Open map').setInputFiles(
    Object.entries(files).map(([name, one]) => ({
      name,
      mimeType: '',
      buffer: Buffer.from(one),
    })),
  );

/** How many squares the Collision overlay has drawn. */
const walls = (page) =>
  page.evaluate(
    () => document.querySelector('[data-mark=solid]')?.getAttribute('d').match(/M/g)?.length,
  );

/** The colour of the room's floor, as it is painted. */
const floorColour = (page) =>
  page.evaluate(() => {
    const source = document.querySelector('canvas');
    if (!source?.width) return '';
    const { width, height } = source;
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.drawImage(source, 0, 0);
    const middle = Math.round((2.5 * 32 * innerHeight) / 480);
    return context.getImageData(middle, middle, 1, 1).data.join();
  });

/** Steps the clock from one look at the folder to the next, until `read` gives what is expected. */
const afterLooks = (page, read) =>
  expect.poll(() => page.clock.fastForward(LOOK_MS).then(read), { intervals: [10] });

/** Writes a file in the origin-private file system, whose handles are the real kind. */
function save(page, path, content) {
  return page.evaluate(
    async ([parts, bytes]) => {
      let folder = await navigator.storage.getDirectory();
      for (const name of parts.slice(0, -1)) {
        folder = await folder.getDirectoryHandle(name, { create: true });
      }
      const file = await folder.getFileHandle(parts.at(-1), { create: true });
      await new Blob([Uint8Array.from(bytes)]).stream().pipeTo(await file.createWritable());
    },
    [`town/${path}`.split('/'), [...Buffer.from(content)]],
  );
}

async function press(page, game, name) {
  await game.settle();
  await game.button(name).click();
}

test.describe('a designer', () => {
  test.use({
    viewport: { width: 640, height: 480 },
    permissions: ['clipboard-read', 'clipboard-write'],
  });

  test('sees each save, keeps it over a reload, and sends it to a friend', async ({
    page,
    game,
    browser,
  }) => {
    await page.addInitScript(() => {
      window.showDirectoryPicker = async () =>
        (await navigator.storage.getDirectory()).getDirectoryHandle('town');
    });
    await game.open('#/workshop');
    const nested = (map) => map.replace('two.png', '../art/two.png');
    await save(page, 'maps/room.tmx', nested(ROOM));
    await save(page, 'art/two.png', sample('two.png'));
    await press(page, game, 'Watch folder');
    await expect(player(page)).toBeAttached();
    await page.keyboard.press('3');
    await expect.poll(() => walls(page)).toBe(16);

    await save(page, 'maps/room.tmx', nested(OPEN_ROOM));
    await afterLooks(page, () => walls(page)).toBe(15);
    const red = new PNG({ width: 32, height: 16 });
    red.data.fill(Buffer.from([255, 0, 0, 255]));
    // A tab that was hidden comes back paused, and the save shows behind the menu.
    await game.button('Pause').click();
    await save(page, 'art/two.png', PNG.sync.write(red));
    await afterLooks(page, () => floorColour(page)).toBe('255,0,0,255');
    await press(page, game, 'Resume');
    await save(page, 'maps/room.tmx', ROOM.slice(0, 300));
    await afterLooks(page, () => alert(page).allTextContents()).toEqual([
      expect.stringContaining('room.tmx is damaged'),
    ]);

    // No test can work the browser's own prompt, so the refusal is put on the real handle.
    await page.addInitScript(() => {
      const { prototype } = FileSystemDirectoryHandle;
      const values = Reflect.get(prototype, 'values');
      prototype.values = () => {
        throw new DOMException('', 'NotAllowedError');
      };
      prototype.requestPermission = async () => ((prototype.values = values), 'granted');
    });
    await page.reload();
    await expect(alert(page)).toContainText('needs your permission to go on watching town');
    await expect.poll(() => walls(page)).toBe(15);
    await save(page, 'maps/room.tmx', nested(ROOM));
    await press(page, game, 'Watch again');
    await expect.poll(() => walls(page)).toBe(16);

    await press(page, game, 'Share map');
    await expect(game.button('Copy link')).toBeFocused();
    await press(page, game, 'Copy link');
    await expect(page.getByText('Link copied.')).toBeAttached();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    const friend = await browser.newPage({ viewport: { width: 640, height: 480 } });
    await friend.goto(`${link}).`);
    await expect.poll(() => floorColour(friend)).toBe('255,0,0,255');
    await friend.close();
  });

  test('drops a folder from the disk, and it is watched', async ({ page, game }, { outputDir }) => {
    const folder = `${outputDir}/town`;
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${folder}/room.tmx`, ROOM);
    writeFileSync(`${folder}/two.png`, sample('two.png'));
    await game.open('#/workshop');
    await expect(game.button('Watch folder')).toBeAttached();
    const tab = await page.context().newCDPSession(page);
    const data = { items: [], files: [folder], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop']) {
      await tab.send('Input.dispatchDragEvent', { type, x: 20, y: 20, data });
    }
    await expect(page.getByText('Watching town')).toBeVisible();
    await expect(player(page)).toBeAttached();
    await page.keyboard.press('3');
    writeFileSync(`${folder}/room.tmx`, OPEN_ROOM);
    await afterLooks(page, () => walls(page)).toBe(15);
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test("a stranger's file runs no script, fetches nothing, and plays by touch", async ({
    page,
    game,
  }) => {
    await page.addInitScript(() => delete window.showDirectoryPicker);
    await game.open('#/workshop');
    await press(page, game, 'Watch folder');
    await expect(alert(page)).toContainText('This browser cannot watch a folder');

    const bait = `${game.url}bait`;
    const [requests, pickers] = [[], []];
    page.on('filechooser', (picker) => pickers.push(picker));
    page.on('request', (request) => requests.push(request.url()));
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="32" height="16" onload="fetch('${bait}')">
      <script>fetch('${bait}')</script><style>@import '${bait}';</style>
      <rect width="32" height="16" fill="#00f"/><image href="${bait}" width="1" height="1"/></svg>`;
    const name = '<img src=bait>\u202e.tmx';
    const map = withObjects('<object id="9" type="exit" x="32" y="48" width="16" height="16"/>');
    const files = {
      'hexhand-map.json': strToU8(JSON.stringify({ format: 'hexhand-map', version: 1, map: name })),
      [name]: strToU8(map.replace('two.png', `${bait}/two.svg`)),
      'two.svg': strToU8(svg),
    };
    await upload(page, { 'gift.hexhand.zip': zipSync(files) });
    await expect(page.locator('[data-painted=true]')).toBeAttached();
    await page.reload();
    await expect(page.getByText('<img src=bait>.tmx: 5x5 tiles')).toBeAttached();
    await game.settle();
    await game.button('Move left').tap();
    await game.phase('over');
    await page.getByLabel('Open map').tap({ force: true });
    await game.ready();
    await game.button('Close map').tap();
    await expect(game.button('Try starter')).toBeAttached();
    expect(pickers, 'A late tap opens no picker').toEqual([]);
    expect(requests.filter((url) => url.includes('bait'))).toEqual([]);
  });

  test('no card lies over the player, Pause, the pad or the spoken line', async ({
    page,
    game,
  }) => {
    const say = '<property name="script" value="say Rin: The gate is east, across the basin."/>';
    const map = withObjects(
      `<object id="9" type="trigger" x="16" y="16" width="48" height="48"><properties>${say}</properties></object>`,
    );
    await game.open('#/workshop');
    await upload(page, { 'room.tmx': map, 'two.png': sample('two.png') });
    await expect(player(page)).toBeAttached();
    await game.settle();

    async function expectClear(card) {
      const cards = [card, page.getByLabel('Open map'), game.button('Tools')];
      const pad = ['up', 'right', 'down', 'left'].map((way) => game.button(`Move ${way}`));
      // The player may be anywhere in the safe area.
      const stage = page.locator('[data-playfield] > [class*=safe]');
      const line = page.getByText('The gate is east');
      for (const [width, height] of [
        [1280, 720],
        [360, 640],
        [320, 568],
        [640, 360],
      ]) {
        await page.setViewportSize({ width, height });
        const boxes = (some) =>
          Promise.all(
            some.map((one) => one.evaluate((element) => element.getBoundingClientRect().toJSON())),
          );
        const [over, under] = await Promise.all(
          [cards, [line, game.button('Pause'), stage, ...pad]].map(boxes),
        );
        const pairs = [
          ...over.flatMap((a) => under.map((b) => [a, b])),
          ...under.slice(-4).map((arrow) => [arrow, under[0]]),
        ];
        const touching = pairs.filter(
          ([a, b]) =>
            a.x < b.x + b.width &&
            b.x < a.x + a.width &&
            a.y < b.y + b.height &&
            b.y < a.y + a.height,
        );
        expect(touching, `${width}x${height}`).toEqual([]);
      }
    }

    await expectClear(page.getByRole('region', { name: 'Notes' }).locator('..'));
    await game.button('Tools').click();
    await game.button('Map').click();
    await expectClear(page.getByRole('group', { name: 'Map', exact: true }).locator('..'));
  });
});
