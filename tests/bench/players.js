// The shipped game, played with real keys on the real clock.
import { readFileSync } from 'node:fs';

/** Long enough for the game to fetch its other modes and sounds. */
const SETTLE_MS = 3000;
const SAVE = JSON.parse(readFileSync('tests/fixtures/saves/adventure.v1.json', 'utf8'));

const savedAt = (beat) => JSON.stringify({ ...SAVE, run: { ...SAVE.run, beat, hp: 5 } });

async function hold(page, key, ms) {
  await page.keyboard.down(key);
  await page.waitForTimeout(ms);
  await page.keyboard.up(key);
}

async function throwShapes(page, turn) {
  await hold(page, String(1 + (turn % 3)), 400);
  await hold(page, 'Enter', 400);
}

const bet = (page, turn) => hold(page, String(1 + (turn % 3)), 800);

const STROLL = ['Right', 'Down', 'Right', 'Up', 'Right', 'Down', 'Left', 'Down'];
async function stroll(page, turn) {
  await page.keyboard.press('Enter');
  await hold(page, `Arrow${STROLL[turn % STROLL.length]}`, 900);
}

export const litKey = (page) =>
  page.evaluate(() => document.querySelector('[data-lit=true]')?.textContent);

async function fire(page, turn) {
  await page.keyboard.press((await litKey(page)) ?? 'Enter');
  await hold(page, turn % 10 < 5 ? 'ArrowRight' : 'ArrowLeft', 250);
}

/** Where each game is, and one turn of playing it. */
export const GAMES = {
  duel: { hash: '#/duel?seed=7', play: throwShapes },
  reader: { hash: '#/reader?seed=7', play: throwShapes },
  wager: { hash: '#/wager?seed=7', play: bet },
  sneak: { hash: '#/sneak?seed=7', play: stroll },
  race: { hash: '#/race?seed=7', play: stroll },
  invaders: { hash: '#/invaders?seed=7', play: fire },
  'adventure hunt': { hash: '#/adventure', save: savedAt('hunt'), play: stroll },
  'adventure defence': { hash: '#/adventure', save: savedAt('defence'), play: fire },
  'adventure match': { hash: '#/adventure', save: savedAt('match'), play: throwShapes },
};

export async function openGame({ browser, gameUrl }, { hash, save }) {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 720 },
    serviceWorkers: 'block',
  });
  page.on('pageerror', (error) => {
    throw error;
  });
  if (save)
    await page.addInitScript((text) => localStorage.setItem('hexhand:adventure', text), save);
  await page.goto(gameUrl);
  await page.keyboard.press('Shift');
  await page.waitForTimeout(SETTLE_MS);
  await page.goto(gameUrl + hash);
  await page.waitForSelector(`main[data-scene=${/\w+/.exec(hash)?.[0] ?? 'title'}]`);
  await page.waitForTimeout(1000);
  return page;
}
