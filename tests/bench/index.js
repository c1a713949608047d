import { writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { chromium } from 'playwright';
import { build, preview } from 'vite';
import { chromiumOptions } from '../../scripts/chromium.js';
import { gzippedKilobytes, measureFrames, measureHeap, openTrial, TICKS } from './measure.js';
import { report } from './report.js';

const RESULTS = 'bench-results';
const SCENES = ['invaders', 'swarm', 'sneak'];
const CONTENDERS = {
  hexhand: { page: 'hexhand' },
  'phaser-stretched': { page: 'phaser', size: 'stretched' },
  'phaser-native': { page: 'phaser', size: 'native' },
  'canvas-stretched': { page: 'canvas', size: 'stretched' },
  'canvas-native': { page: 'canvas', size: 'native' },
};

const { values: options } = parseArgs({
  options: {
    rounds: { type: 'string', default: '3' },
    scene: { type: 'string', multiple: true, default: SCENES },
  },
});
const unknown = options.scene.find((scene) => !SCENES.includes(scene));
if (unknown) throw new Error(`There is no scene "${unknown}". Choose from ${SCENES.join(', ')}.`);
if (!/^[1-9]\d*$/.test(options.rounds)) throw new Error('--rounds takes a whole number from 1.');

async function recordInputs(browser, url, scene) {
  const page = await browser.newPage();
  await page.goto(`${url}inputs.html`);
  const lengths = { busyUntil: TICKS.warmUp + TICKS.measured, ticks: TICKS.longGame };
  const inputs = await page.evaluate((given) => window.record(...given), [scene, lengths]);
  await page.close();
  return inputs;
}

async function runScene(browser, url, scene) {
  const inputs = await recordInputs(browser, url, scene);
  const names = Object.keys(CONTENDERS);
  const trials = Object.fromEntries(names.map((name) => [name, []]));
  const endings = new Set();

  for (let round = 0; round < Number(options.rounds); round += 1) {
    // Each round starts with another contender, so that drift in the machine favours none.
    for (const name of names.map((_, turn) => names[(turn + round) % names.length])) {
      const { page, scripts, errors } = await openTrial(
        browser,
        url,
        CONTENDERS[name],
        scene,
        inputs,
      );
      const trial = await measureFrames(browser, page);
      endings.add(await page.evaluate(() => window.bench.digest()));
      if (round === 0) {
        await page.screenshot({ path: `${RESULTS}/${scene}-${name}.png` });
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

const configFile = `${import.meta.dirname}/vite.config.ts`;
await build({ configFile });
const server = await preview({ configFile, preview: { host: '127.0.0.1', port: 0 } });
const browser = await chromium.launch(chromiumOptions());
try {
  const results = {};
  const [url] = server.resolvedUrls.local;
  for (const scene of options.scene) results[scene] = await runScene(browser, url, scene);
  const machine = `Chromium ${browser.version()}, ${cpus().length} x ${cpus()[0].model}`;
  const text = `${report(results)}\n\nMedians of ${options.rounds} rounds; ${machine}.\n`;
  writeFileSync(`${RESULTS}/report.md`, text);
  console.log(text);
} finally {
  await browser.close();
  await server.close();
}
