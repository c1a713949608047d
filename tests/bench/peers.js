import { gzippedKilobytes, measureFrames, measureHeap, openTrial, TICKS } from './measure.js';
import { report } from './report.js';
import { inTurn } from './tables.js';

export const SCENES = ['invaders', 'swarm', 'sneak'];
const CONTENDERS = {
  hexhand: { page: 'hexhand' },
  'phaser-equal': { page: 'phaser', size: 'equal' },
  'phaser-stretched': { page: 'phaser', size: 'stretched' },
  'phaser-native': { page: 'phaser', size: 'native' },
  'canvas-equal': { page: 'canvas', size: 'equal' },
  'canvas-native': { page: 'canvas', size: 'native' },
  rules: { page: 'rules' },
};

export async function recordInputs(browser, url, scene) {
  const page = await browser.newPage();
  await page.goto(`${url}inputs.html`);
  const lengths = { busyUntil: TICKS.warmUp + TICKS.measured, ticks: TICKS.longGame };
  const inputs = await page.evaluate((given) => window.record(...given), [scene, lengths]);
  await page.close();
  return inputs;
}

async function runScene({ browser, pagesUrl, earlier, rounds, folder }, scene) {
  const inputs = await recordInputs(browser, pagesUrl, scene);
  const contenders = { ...CONTENDERS, ...(earlier && { [earlier.name]: { page: 'hexhand' } }) };
  const names = Object.keys(contenders);
  const trials = Object.fromEntries(names.map((name) => [name, []]));
  const endings = new Set();

  for (let round = 0; round < rounds; round += 1) {
    for (const name of inTurn(names, round)) {
      const url = name in CONTENDERS ? pagesUrl : earlier.pagesUrl;
      const { page, scripts, errors } = await openTrial(
        browser,
        url,
        contenders[name],
        scene,
        inputs,
      );
      const trial = await measureFrames(browser, page);
      endings.add(await page.evaluate(() => window.bench.digest()));
      if (round === 0) {
        await page.screenshot({ path: `${folder}/${scene}-${name}.png` });
        trial.script = await gzippedKilobytes(scripts);
        trial.heap = await measureHeap(page);
      }
      await page.close();
      if (errors.length > 0) throw errors[0];
      console.error(`${scene}, ${name}: ${trial.main.toFixed(2)} ms, ${trial.whole.toFixed(2)} ms`);
      trials[name].push(trial);
    }
  }
  if (endings.size > 1) throw new Error(`The contenders played different games of ${scene}.`);
  return trials;
}

export async function comparePeers(bench) {
  const results = {};
  for (const scene of bench.scenes) results[scene] = await runScene(bench, scene);
  return `${report(results, bench.earlier?.name)}\n\nMedians of ${bench.rounds} rounds.`;
}
