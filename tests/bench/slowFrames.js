import { GAMES, openGame } from './players.js';
import { inTurn, judged, median, p99, table } from './tables.js';

const SLOWDOWN = 4;
const PLAY_MS = 20_000;
const FRAME_MS = 16.7;
const TARGETS = { inTime: 97, p99: 33 };

/** The main thread's busy milliseconds from each frame's commit to the next. */
function frameCosts(events) {
  // The trace also holds other threads, and the time that it takes to start and stop.
  const [from, to] = ['slowed', 'played'].map((mark) => events.find(({ name }) => name === mark));
  const played = events.filter(
    ({ pid, tid, ts }) => pid === from.pid && tid === from.tid && ts > from.ts && ts < to.ts,
  );
  const commits = played.filter(({ name }) => name === 'Commit');
  const tasks = played.filter(({ name }) => name === 'RunTask').toSorted((a, b) => a.ts - b.ts);
  const times = commits.map(({ ts }) => ts).toSorted((a, b) => a - b);
  const costs = [];
  let [busy, busyUntil] = [0, 0];
  for (const { ts, dur = 0 } of tasks) {
    if (ts < busyUntil) continue;
    busy += dur / 1000;
    busyUntil = ts + dur;
    if (!(times[0] <= busyUntil)) continue;
    while (times[0] <= busyUntil) times.shift();
    costs.push(busy);
    busy = 0;
  }
  return costs;
}

async function playSlowed(bench, game) {
  const page = await openGame(bench, game);
  const tab = await page.context().newCDPSession(page);
  const mark = (name) => page.evaluate((text) => void performance.mark(text), name);
  await bench.browser.startTracing(page, {
    categories: ['disabled-by-default-devtools.timeline', 'blink.user_timing'],
  });
  await tab.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await mark('slowed');
  const end = Date.now() + PLAY_MS;
  for (let turn = 0; Date.now() < end; turn += 1) await game.play(page, turn);
  await mark('played');
  await tab.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  const { traceEvents } = JSON.parse(await bench.browser.stopTracing());
  await page.screenshot({ path: `${bench.folder}/slow-${game.name}.png` });
  const saw = (await game.saw?.(page)) ?? '';
  await page.close();
  return { costs: frameCosts(traceEvents), saw };
}

function figuresOf(costs) {
  const inTime = (100 * costs.filter((cost) => cost < FRAME_MS).length) / costs.length;
  return [
    costs.length,
    median(costs).toFixed(1),
    judged(p99(costs), TARGETS.p99, 1),
    `${inTime.toFixed(1)}% (${inTime >= TARGETS.inTime ? 'meets' : 'misses'} ${TARGETS.inTime})`,
  ];
}

export async function timeSlowFrames(bench) {
  const { earlier } = bench;
  const rows = [];
  for (const name of bench.games) {
    const game = { ...GAMES[name], name };
    const builds = { hexhand: bench };
    if (earlier && !game.isNew) builds[earlier.name] = { ...bench, gameUrl: earlier.gameUrl };
    const plays = Object.fromEntries(Object.keys(builds).map((build) => [build, []]));
    for (let round = 0; round < bench.rounds; round += 1) {
      for (const build of inTurn(Object.keys(builds), round)) {
        plays[build].push(await playSlowed(builds[build], game));
        console.error(
          `slowed: ${[name, build, ...figuresOf(plays[build].at(-1).costs)].join(', ')}`,
        );
      }
    }
    for (const [build, all] of Object.entries(plays)) {
      rows.push([name, build, ...figuresOf(all.flatMap(({ costs }) => costs)), all[0].saw]);
    }
  }
  return table(
    ['Game', 'Build', 'Frames', 'Median, ms', 'p99, ms', `Under ${FRAME_MS} ms`, 'First round'],
    rows,
  );
}
