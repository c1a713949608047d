// The shipped game, played with real keys on the real clock.
import { readFileSync } from 'node:fs';
import { crowdedMap } from './crowdedMap.js';
import { FULL_ALERT, HARMLESS, LAST_DEFENCE, savedAt } from './saves.js';

/** Long enough for the game to fetch its other modes and sounds. */
const SETTLE_MS = 3000;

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

/** Walks into the guards' light and out again, and aims a trick on the way. */
async function provoke(page, turn) {
  await stroll(page, turn);
  if (turn % 3 === 2) await hold(page, String(1 + (turn % 2)), 400);
}

/** Runs in the page: the key of a lit square whose shot would chain. */
function chainingKey() {
  const wanted = document.querySelector('[data-wanted]')?.dataset.wanted.split(' ') ?? [];
  const lit = [...document.querySelectorAll('[data-lit=true]')];
  return lit.find(({ dataset }) => wanted.includes(dataset.shape))?.textContent;
}

async function chain(page, turn) {
  await page.keyboard.press((await page.evaluate(chainingKey)) ?? 'Enter');
  await hold(page, turn % 12 < 3 || turn % 12 > 8 ? 'ArrowRight' : 'ArrowLeft', 100);
  await page.waitForTimeout(150);
}

async function press(page, name) {
  const button = page.getByRole('button', { name, exact: true });
  await button.waitFor();
  // A new menu takes no press for a moment.
  await page.waitForTimeout(900);
  await button.click();
}

async function hostRace(page) {
  await press(page, 'Host a race');
  for (const seat of [2, 3, 4]) await press(page, `Player ${seat}: Add bot`);
  await press(page, 'Start');
  await page.waitForSelector('[data-playfield]');
}

async function openCrowdedMap(page) {
  const file = (name, content) => ({ name, mimeType: '', buffer: Buffer.from(content) });
  await page
    .getByLabel('Open map')
    .setInputFiles([
      file('crowd.json', JSON.stringify(crowdedMap())),
      file('town.json', readFileSync('src/modes/sneak/districts/town.json')),
      file('town.png', readFileSync('src/art/tiles/town.png')),
    ]);
  await page.waitForSelector('[data-painted=true]', { state: 'attached' });
  await page.waitForTimeout(SETTLE_MS);
}

const underway = (page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem('hexhand:adventure')).run.underway);

/**
 * Where each game is, and one turn of playing it. `enter` gets from there to play, and `saw` says
 * afterwards how busy it was. The first release has only those with no `isNew`.
 */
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
  'full alert': {
    isNew: true,
    hash: '#/adventure',
    save: JSON.stringify(FULL_ALERT),
    settings: HARMLESS,
    play: provoke,
    async saw(page) {
      const { kit, glimpses } = (await underway(page)).trail;
      return `alert ${kit.alert}, seen ${glimpses} times`;
    },
  },
  'long chains': {
    isNew: true,
    hash: '#/adventure',
    save: JSON.stringify(LAST_DEFENCE),
    settings: HARMLESS,
    play: chain,
    saw: async (page) => `a chain of ${(await underway(page)).siege.deeds.longestChain}`,
  },
  'online race': { isNew: true, hash: '#/online', enter: hostRace, play: stroll },
  '200 guards': { isNew: true, hash: '#/workshop', enter: openCrowdedMap, play: stroll },
};

export async function openGame({ browser, gameUrl }, { hash, save, settings, enter }) {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 720 },
    serviceWorkers: 'block',
  });
  page.on('pageerror', (error) => {
    throw error;
  });
  const records = Object.entries({ adventure: save, settings }).filter(([, text]) => text);
  await page.addInitScript((all) => {
    for (const [key, text] of all) localStorage.setItem(`hexhand:${key}`, text);
  }, records);
  await page.goto(gameUrl);
  await page.keyboard.press('Shift');
  await page.waitForTimeout(SETTLE_MS);
  await page.goto(gameUrl + hash);
  await page.waitForSelector(`main[data-scene=${/\w+/.exec(hash)?.[0] ?? 'title'}]`);
  await enter?.(page);
  await page.waitForTimeout(1000);
  return page;
}
