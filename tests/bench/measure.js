import { gzipSync } from 'node:zlib';
import { p99 } from './tables.js';

export const TICKS = { warmUp: 240, measured: 480, longGame: 10 * 60 * 60 };
const SETTLE_MS = 2500;

/** Opens a contender on a scene, loaded and at tick 0. */
export async function openTrial(browser, url, { page: name, size }, scene, inputs) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const scripts = [];
  const errors = [];
  page.on('response', (reply) => reply.url().endsWith('.js') && scripts.push(reply.body()));
  page.on('pageerror', (error) => errors.push(error));
  await page.addInitScript(
    (trial) => (window.trial = JSON.parse(trial)),
    JSON.stringify({ scene, inputs, size }),
  );
  await page.goto(`${url}${name}.html`);
  // Long enough for the game to fetch its other modes, which are counted as its script.
  await page.waitForTimeout(SETTLE_MS);
  if (errors.length > 0) throw errors[0];
  await page.waitForFunction(() => window.bench);
  return { page, scripts, errors };
}

async function cpuMeter(browser, page) {
  const tab = await page.context().newCDPSession(page);
  const whole = await browser.newBrowserCDPSession();
  await tab.send('Performance.enable');
  return async () => {
    const { metrics } = await tab.send('Performance.getMetrics');
    const { processInfo } = await whole.send('SystemInfo.getProcessInfo');
    return {
      main: metrics.find(({ name }) => name === 'ThreadTime').value,
      processes: new Map(processInfo.map(({ id, cpuTime }) => [id, cpuTime])),
    };
  };
}

/** CPU milliseconds a frame, and the 99th percentile of the time between frames. */
export async function measureFrames(browser, page) {
  const read = await cpuMeter(browser, page);
  const playTo = (tick) => page.evaluate((last) => window.bench.playTo(last), tick);
  await playTo(TICKS.warmUp);
  const before = await read();
  const gaps = await playTo(TICKS.warmUp + TICKS.measured);
  const after = await read();

  const perFrame = (seconds) => (1000 * seconds) / gaps.length;
  const spent = [...after.processes].map(([id, time]) => time - (before.processes.get(id) ?? 0));
  return {
    main: perFrame(after.main - before.main),
    whole: perFrame(spent.reduce((sum, time) => sum + time)),
    p99: p99(gaps),
    frames: gaps.length,
  };
}

/** Megabytes of JavaScript heap after the long game and a collection. */
export async function measureHeap(page) {
  await page.evaluate((last) => window.bench.rushTo(last), TICKS.longGame);
  const tab = await page.context().newCDPSession(page);
  await tab.send('HeapProfiler.collectGarbage');
  return (await tab.send('Runtime.getHeapUsage')).usedSize / 1e6;
}

export async function gzippedKilobytes(scripts) {
  const bodies = await Promise.all(scripts);
  return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
}
