import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { expect, PHONE, test } from './fixtures';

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

/** Runs in the page: what is too small, off the screen, or open to a double-tap zoom. */
function phoneFaults() {
  const faults = [];
  for (const element of document.querySelectorAll('main *')) {
    const box = element.getBoundingClientRect();
    const style = getComputedStyle(element);
    const isControl = element.matches('button, input');
    const hasText = [...element.childNodes].some((node) => node.nodeValue?.trim());
    if (!element.checkVisibility() || box.width <= 1 || !(isControl || hasText)) continue;

    const name = element.ariaLabel ?? element.textContent;
    const isOutside =
      box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
    if (isOutside) faults.push(`off the screen: ${name}`);
    if (hasText && parseFloat(style.fontSize) < 14) faults.push(`small text: ${name}`);
    if (!isControl) continue;
    if (Math.min(box.width, box.height) < 43.5) faults.push(`small control: ${name}`);
    const siblings = element.parentElement.querySelectorAll(':scope > button');
    const zones = siblings.length > 1 ? [element, element.parentElement] : [element];
    if (zones.some((zone) => getComputedStyle(zone).touchAction !== 'none')) {
      faults.push(`zooms: ${name}`);
    }
  }
  return faults;
}

async function show(game, hash, phase) {
  await game.open(hash);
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
