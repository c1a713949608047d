import { GAMES, litKey, openGame } from './players.js';
import { table } from './tables.js';

/** Few enough a visit that no round ends and no bomb lands. */
const [VISITS, PRESSES] = [4, 5];
const MOST_FRAMES = 30;

const alternately = (one, other) => (_, turn) => (turn % 2 ? other : one);

async function nextShape(page) {
  const bubble = page.locator('main[data-phase=shake] [aria-label^=Selection]');
  return (await bubble.getAttribute('aria-label')).endsWith('paper') ? '3' : '2';
}

async function nextLit(page) {
  await page.waitForSelector('[data-lit=true]');
  return litKey(page);
}

/** `shows` selects the element that must change, `key` picks each press, and `start` opens play. */
const TRIALS = {
  'menu focus': { hash: '#/', shows: ':focus', key: alternately('ArrowDown', 'ArrowUp') },
  'duel shape': { ...GAMES.duel, shows: '[aria-label^=Selection]', key: nextShape },
  'sneak step': { ...GAMES.sneak, shows: '[data-entity=player]', start: 'Enter' },
  'race step': { ...GAMES.race, shows: '[data-entity=player]', start: 'Enter', waitMs: 3500 },
  'invaders steer': { ...GAMES.invaders, shows: '[data-entity=cannon]', start: 'Enter' },
  'invaders square': {
    ...GAMES.invaders,
    shows: '[role=group]:has([data-lit])',
    start: 'Enter',
    key: nextLit,
  },
};

/** Runs in the page. From the next key, counts the frames until one is drawn with a change. */
function watch([selector, most]) {
  const look = () => document.querySelector(selector)?.outerHTML;
  // An observer that starts in a frame is called after all of its callbacks, just before the paint.
  const beforePaint = () =>
    new Promise((resolve) => {
      const observer = new ResizeObserver(() => resolve(observer.disconnect()));
      requestAnimationFrame(() => observer.observe(document.documentElement));
    });
  window.framesTaken = new Promise((resolve) => {
    async function count() {
      const before = look();
      let frames = 0;
      do {
        await beforePaint();
        frames += 1;
      } while (look() === before && frames < most);
      resolve(frames);
    }
    window.addEventListener('keydown', () => void count(), { once: true, capture: true });
  });
}

async function countFrames(bench, trial) {
  const { key = alternately('ArrowRight', 'ArrowLeft'), waitMs = 800 } = trial;
  const page = await openGame(bench, trial);
  if (trial.start) await page.keyboard.press(trial.start);
  await page.waitForTimeout(waitMs);
  const counts = [];
  for (let turn = 0; turn < PRESSES; turn += 1) {
    const name = await key(page, turn);
    await page.evaluate(watch, [trial.shows, MOST_FRAMES]);
    await page.keyboard.down(name);
    counts.push(await page.evaluate(() => window.framesTaken));
    await page.keyboard.up(name);
    // Lets a step end, so that the next change is the next press's.
    await page.waitForTimeout(300);
  }
  await page.close();
  return counts;
}

export async function timePresses(bench) {
  const rows = [];
  for (const [name, trial] of Object.entries(TRIALS)) {
    const counts = [];
    while (counts.length < VISITS * PRESSES) counts.push(...(await countFrames(bench, trial)));
    const atOnce = counts.filter((frames) => frames === 1).length;
    rows.push([name, `${atOnce} of ${counts.length}`, Math.max(...counts)]);
    console.error(`${name}: ${counts.join(' ')}`);
  }
  return table(['Press', 'Shown in the next frame', 'Most frames'], rows);
}
