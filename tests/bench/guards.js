import { measureFrames, openTrial } from './measure.js';
import { recordInputs } from './peers.js';
import { inTurn, median, table } from './tables.js';

/** The player walks the first harbour, whose 8 guards are the only ones ever in view. */
const TOWNS = ['no guards', '8 guards', '200 guards'];
const PAGES = ['hexhand', 'rules'];

/** What guards cost the main thread, and how much of that is their rules. */
export async function timeGuards({ browser, pagesUrl, rounds }) {
  // The walk that passes the harbour's guards unseen is the same in every town.
  const inputs = await recordInputs(browser, pagesUrl, 'sneak');
  const trials = TOWNS.flatMap((town) => PAGES.map((page) => ({ town, page, costs: [] })));
  for (let round = 0; round < rounds; round += 1) {
    for (const { town, costs, ...contender } of inTurn(trials, round)) {
      const { page, errors } = await openTrial(browser, pagesUrl, contender, town, inputs);
      costs.push((await measureFrames(browser, page)).main);
      await page.close();
      if (errors.length > 0) throw errors[0];
      console.error(`${town}, ${contender.page}: ${costs.at(-1).toFixed(2)} ms`);
    }
  }
  const rows = TOWNS.map((town) => {
    const [game, rules] = trials
      .filter((one) => one.town === town)
      .map(({ costs }) => median(costs));
    return [town, ...[game, rules, game - rules].map((cost) => cost.toFixed(2))];
  });
  return table(['Town', 'Main thread, ms', 'Rules alone, ms', 'Drawing, ms'], rows);
}
