import { inTurn, median, table } from './tables.js';

/** Lighthouse's slow 4G: 1.6 Mbit/s down, 750 kbit/s up and 150 ms a request. */
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

/** Runs in the page. The title takes keys from when a button has the focus. */
function noteUsable() {
  window.usable = new Promise((resolve) => {
    window.addEventListener('focusin', () =>
      requestAnimationFrame(() => resolve(performance.now())),
    );
  });
}

/** Runs in the page. The title's own art and type are all that is asked for in its first second. */
function readFetches(usable) {
  const fetches = performance
    .getEntries()
    .filter(({ transferSize, startTime }) => transferSize > 0 && startTime < usable + 1000);
  const kilobytes = (some) => some.reduce((sum, one) => sum + one.transferSize, 0) / 1000;
  return {
    usable,
    whole: Math.max(usable, ...fetches.map(({ responseEnd }) => responseEnd)),
    script: kilobytes(fetches.filter(({ name }) => name.endsWith('.js'))),
    all: kilobytes(fetches),
  };
}

async function visit(bench, name, url) {
  const page = await bench.browser.newPage({
    viewport: { width: 1280, height: 720 },
    serviceWorkers: 'block',
  });
  const tab = await page.context().newCDPSession(page);
  await tab.send('Network.enable');
  await tab.send('Network.emulateNetworkConditions', NETWORK);
  await page.addInitScript(noteUsable);
  await page.goto(url);
  const usable = await page.evaluate(() => window.usable);
  await page.waitForLoadState('networkidle');
  const figures = await page.evaluate(readFetches, usable);
  await page.screenshot({ path: `${bench.folder}/title-${name}.png` });
  await page.close();
  return figures;
}

export async function timeTitles(bench) {
  const urls = { hexhand: bench.gameUrl, phaser: `${bench.pagesUrl}phaserTitle.html` };
  if (bench.earlier) urls[bench.earlier.name] = bench.earlier.gameUrl;
  const visits = Object.fromEntries(Object.keys(urls).map((name) => [name, []]));
  for (let round = 0; round < bench.rounds; round += 1) {
    for (const name of inTurn(Object.keys(urls), round)) {
      visits[name].push(await visit(bench, name, urls[name]));
    }
  }
  const rows = Object.entries(visits).map(([name, all]) => [
    name,
    ...['usable', 'whole', 'script', 'all'].map((figure) =>
      median(all.map((one) => one[figure])).toFixed(0),
    ),
  ]);
  return table(['Title', 'Usable, ms', 'With its art, ms', 'Script, kB', 'In all, kB'], rows);
}
