import { test as base, expect } from '@playwright/test';
import { axeViolations } from './axe';
import { serve } from './site';

export { expect };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** One long frame, which the game turns into six ticks: far quicker than drawing all six. */
const STEP_MS = 100;
const MOST_STEPS = 600;
/** The quiet that a panel waits for, and a frame for the clock to wake. */
const GUARD_MS = 800;

/**
 * Runs in the page: plays for `ms`, or until the game reaches `phase` or is gone. Stepping
 * Playwright's clock from outside would cost three round trips and a painting for each step.
 */
async function playInPage(main, { ms, stepMs, phase }) {
  const isDone = () => phase && [phase, undefined].includes(main.dataset.phase);
  for (let left = ms; left > 0 && !isDone(); left -= stepMs) {
    await window['__pwClock'].controller.fastForward(Math.min(left, stepMs));
    // Lets React commit.
    await scheduler.postTask(() => {});
  }
}

function drive(page, tab, url, faults) {
  const main = page.locator('main');
  const play = (ms, phase?) => main.evaluate(playInPage, { ms, stepMs: STEP_MS, phase });

  /** Steps the page's clock until `<main>` has this attribute. */
  async function until(attribute, value) {
    for (let step = 0; step < MOST_STEPS; step += 1) {
      if ((await main.getAttribute(attribute)) === value) return;
      await page.clock.fastForward(STEP_MS);
    }
    await expect(main).toHaveAttribute(attribute, value);
  }

  return {
    url,
    main,
    /** Errors and failed requests; the test fails if any is left here. */
    faults,
    button: (name) => page.getByRole('button', { name, exact: true }),
    scene: (name) => until('data-scene', name),
    async phase(name) {
      await play(MOST_STEPS * STEP_MS, name);
      await until('data-phase', name);
    },
    /** Like `page.clock.runFor`, in long frames. A game at rest spends the first on waking. */
    play,
    /** Keeps still until a panel that has just appeared takes presses. */
    ready: () => play(GUARD_MS),
    violations: () => axeViolations(tab),
    async open(hash = '') {
      await page.goto(url + hash);
      await expect(main).toHaveAttribute('data-scene', /./);
    },
    /** Goes to another scene in the open page, which is much quicker than loading it again. */
    async go(hash) {
      await page.evaluate((next) => (location.hash = next), hash);
      await until('data-scene', /\w+/.exec(hash)?.[0] ?? 'title');
    },
    /** Lets entrances finish, including the native ones that ignore the page's clock. */
    async settle() {
      await play(600);
      await page.evaluate(() =>
        Promise.all(
          document
            .getAnimations()
            .filter((one) => one.effect.getComputedTiming().endTime < Infinity)
            // Chromium sends no event to a listener added after the finish.
            .filter((one) => one.playState !== 'finished')
            .map((one) => {
              const finished = new Promise((resolve) => {
                one.addEventListener('finish', resolve);
                one.addEventListener('cancel', resolve);
              });
              one.finish();
              return finished;
            }),
        ),
      );
    },
  };
}

/** Stops a page's clock, watches it for faults, and returns the means to play the game at `url`. */
export async function takeOver(page, url) {
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('response', (reply) => {
    // A static host has no health check, which is how the menu of rooms knows it for one.
    if (reply.status() >= 400 && !reply.url().endsWith('/healthz')) faults.push(reply.url());
  });
  page.on('request', (request) => {
    const isOurs = /^(data:|blob:|http:\/\/127\.0\.0\.1:)/.test(request.url());
    if (!isOurs) faults.push(request.url());
  });
  // Native animations ignore the page's clock, and drawing them without a GPU takes a whole core.
  const tab = await page.context().newCDPSession(page);
  await tab.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  return drive(page, tab, url, faults);
}

export const test = base.extend({
  site: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
    async ({}, provide) => {
      const site = await serve('dist');
      await provide(site);
      site.close();
    },
    { scope: 'worker' },
  ],

  /** The production build, on a clock that moves only when the test steps it. */
  async game({ page, site }, provide) {
    const game = await takeOver(page, site.url);
    await provide(game);
    expect(game.faults).toEqual([]);
  },
});
