import { readFileSync } from 'node:fs';
import { expect, PHONE, test } from './fixtures';

const UPRIGHT_PHONES = [
  [320, 568],
  [390, 844],
];
const DEVICES = {
  'phones and tablets': {
    use: PHONE,
    sizes: [...UPRIGHT_PHONES, [844, 390], [768, 1024], [1024, 768]],
  },
  desktops: {
    use: {},
    sizes: [
      [1280, 720],
      [2560, 1080],
    ],
  },
};
const SAVE = JSON.parse(readFileSync('tests/fixtures/saves/adventure.v3.json', 'utf8'));
const HUNT = {
  ...SAVE,
  run: { ...SAVE.run, night: 1, beat: 'hunt', step: 5, underway: undefined },
};

/** Runs in the page: the play area's share of the screen, and what lies over its safe area. */
function survey() {
  const field = document.querySelector('[data-playfield]');
  const [box, safe] = [field, field.firstElementChild].map((one) => one.getBoundingClientRect());
  const overlap = (a, b) =>
    Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left) - 1) *
    Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) - 1);
  const window = new DOMRect(-1, -1, innerWidth + 2, innerHeight + 2);
  const covers = [
    ...document.querySelectorAll('main :is(button, input, [role=meter], [data-pouches])'),
  ]
    .filter((one) => overlap(one.getBoundingClientRect(), safe) > 0)
    .map((one) => one.ariaLabel ?? one.textContent);
  const bar = document.querySelector('[role=meter]')?.getBoundingClientRect();
  // A skin's pictures begin 80 units left of the bar and 20 above it. The bar is 140 wide.
  const unit = bar && bar.width / 140;
  const skin = bar && { x: bar.x - 80 * unit, y: bar.y - 20 * unit, right: bar.x + 560 * unit };
  return { share: overlap(box, window) / innerWidth / innerHeight, covers, skin };
}

async function resize(page, game, [width, height]) {
  await page.setViewportSize({ width, height });
  await game.play(100);
}

const MAPS = {
  async sneak(game) {
    await game.go('#/sneak?seed=1');
    await game.main.press('Enter');
  },
  async race(game) {
    await game.go('#/race?seed=1');
    await game.main.press('Enter');
  },
  async hunt(game) {
    await game.go('#/adventure');
    await game.main.press('ArrowRight');
  },
  async workshop(game, page) {
    await game.go('#/workshop');
    await game.ready();
    await game.button('Try starter').press('Enter');
    await page.locator('[data-playfield]').waitFor();
  },
};

for (const [device, { use, sizes }] of Object.entries(DEVICES)) {
  test.describe(device, () => {
    test.use(use);

    test('each map fills the screen, and no control is where the player can be', async ({
      page,
      game,
    }) => {
      await page.addInitScript(
        (save) => localStorage.setItem('hexhand:adventure', save),
        JSON.stringify(HUNT),
      );
      await game.open();
      for (const [name, enter] of Object.entries(MAPS)) {
        await enter(game, page);
        await game.phase('playing');
        for (const size of sizes) {
          await resize(page, game, size);
          const { share, covers, skin } = await page.evaluate(survey);
          const where = `${name} at ${size.join('x')}`;
          expect.soft(share, where).toBeGreaterThanOrEqual(size[0] > size[1] ? 0.95 : 0.65);
          expect.soft(covers, where).toEqual([]);
          if (name === 'race') continue;
          expect
            .soft([skin.x, skin.y], where)
            .toEqual([expect.closeTo(0, 0), expect.closeTo(0, 0)]);
          expect.soft(skin.right, where).toBeLessThan(size[0] + 1);
        }
        await page.setViewportSize({ width: sizes[0][0], height: sizes[0][1] });
      }
    });
  });
}

test.describe('an upright phone', () => {
  test.use(PHONE);

  test("gives 45% to the invaders' sky, and stands the duel on a diagonal", async ({
    page,
    game,
  }) => {
    await game.open('#/invaders?seed=1');
    for (const size of UPRIGHT_PHONES) {
      await resize(page, game, size);
      expect.soft((await page.evaluate(survey)).share, size.join('x')).toBeGreaterThanOrEqual(0.45);
    }
    await game.go('#/duel?seed=1');
    const [rin, fox] = await Promise.all(
      [/^Rin:/, /^Fox:/].map((name) => page.getByRole('img', { name }).boundingBox()),
    );
    expect(rin.height).toBeGreaterThan(1.2 * fox.height);
    expect(rin.y + rin.height).toBeGreaterThan(Math.max(0.7 * 844, fox.y + fox.height + 50));
  });
});
