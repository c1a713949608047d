import { expect, test } from 'vitest';
import { draw, seedRandom } from '../../src/engine/random';
import { CHARM_IDS } from '../../src/adventure/model/charms/ids';
import { finishing, playAdventure, UNTUNED } from '../support/adventurers';
import { HOURS, IS_FULL, seeds, share, tell } from '../support/seeds';

/** About as many as a run ends with. */
const HAND = 4;

/** Deals every charm once, so that each is held on each seed, and each time in other company. */
function handsFor(seed) {
  const [ranked] = draw(seedRandom(~seed), (random) => CHARM_IDS.map((id) => [random(), id]));
  const deck = ranked.toSorted(([a], [b]) => a - b).map(([, id]) => id);
  return Array.from({ length: Math.ceil(deck.length / HAND) }, (_, at) =>
    deck.slice(at * HAND, (at + 1) * HAND),
  );
}

test.runIf(IS_FULL)(
  'each charm acts in most runs that hold it, and none adds 25 points to finishing night 3',
  () => {
    const runs = seeds({ full: 200 }).flatMap((seed) =>
      handsFor(seed).map((charms) => ({
        ...playAdventure('careful', UNTUNED + seed, { night: 3, charms }),
        charms,
      })),
    );
    tell(`With four charms: ${finishing(runs).toFixed(3)} finished`);
    for (const id of CHARM_IDS) {
      const holding = runs.filter(({ charms }) => charms.includes(id));
      const acted = share(holding, ({ acts }) => acts[id] > 0);
      const gain = finishing(holding) - finishing(runs.filter((run) => !holding.includes(run)));
      tell(`${id}: acts in ${acted}, adds ${(100 * gain).toFixed(1)} points`);
      expect.soft(acted, id).toBeGreaterThan(0.5);
      expect.soft(gain, id).toBeLessThanOrEqual(0.25);
    }
  },
  3 * HOURS,
);
