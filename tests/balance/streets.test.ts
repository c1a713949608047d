import { describe, expect, test } from 'vitest';
import { assembleStreet, newJourney } from '../../src/adventure';
import { chapterOf } from '../../src/adventure/model/chapters';
import { huntSetup } from '../../src/adventure/model/sneakSetups';
import { DIRECTIONS } from '../../src/engine/directions';
import { districtWith, errand } from '../../src/modes/sneak';
import { neighbour } from '../../src/world/model/geometry';
import { faultsOf, goalsOf } from '../support/fairStreets';
import { run } from '../support/run';
import { IS_FULL, mean, seeds, tell } from '../support/seeds';
import { createProwler } from '../support/street/prowler';
import { surveyOf } from '../support/street/survey';

const STYLES = {
  careful: { heedsLight: true, flees: true, spends: 'wisely' },
  straight: { heedsLight: false, flees: false, spends: 'never' },
};
const FIVE_MINUTES = 5 * 60 * 60;

/** Plays a district's hunt on a street, where hits do no harm. It throws if the bot is stuck. */
function hunt(street, district, seed, style) {
  const journey = { ...newJourney(seed), district };
  const { rival, ...setup } = huntSetup(journey);
  const exit = { ...goalsOf(street)[seed % 3], width: 1, height: 1 };
  const pickups = street.pickups.map((one) =>
    one.kind === 'tea' ? { ...one, kind: 'ward' } : one,
  );
  const start = DIRECTIONS.map((way) => neighbour(street.spawn, way)).find(
    ({ x, y }) => !street.ground.isSolid(x, y),
  );
  const districts = [{ ...street, exit, pickups }];
  const terms = { districts, rival: { ...rival, start }, opening: [], harmless: true };
  const game = run(errand, { setup: { ...setup, ...terms }, seed });
  const [bot, seat] = [createProwler(style, journey), game.seat()];
  game.until(() => game.view().run.escaped || bot(seat), FIVE_MINUTES);
  const { tick, alarms, hits, hunt: race } = game.view().run;
  return { seconds: tick / 60, alarms, hits, won: Number(!race.rivalFirst) };
}

function tellOf(name, hunts) {
  const figures = Object.keys(hunts[0]).map(
    (key) => `${key} ${mean(hunts, (one) => one[key]).toFixed(2)}`,
  );
  tell(`${name}: ${figures.join(', ')}`);
}

// The quick suite has its own test of fairness, beside the assembler.
describe.runIf(IS_FULL).each([0, 1, 2])('assembled streets of district %i', (district) => {
  const streetOf = (seed) => assembleStreet({ district, seed: 100_000 + seed });

  test('are fair, with two to five gates', () => {
    for (const seed of seeds({ full: 100, quick: 0 })) {
      const street = streetOf(seed);
      expect(faultsOf(street, seed), street.id).toEqual([]);
      expect([2, 3, 4, 5], street.id).toContain(surveyOf(street).gates.length);
    }
  });

  test('let a careful bot through, and punish one that walks straight', () => {
    const drawn = districtWith(chapterOf({ district }).district);
    const [careful, straight] = Object.entries(STYLES).map(([name, style]) => {
      const play = (of) =>
        seeds({ full: 12, quick: 0 }).map((seed) => hunt(of(seed), district, seed, style));
      const hunts = play(streetOf);
      tellOf(
        `${drawn.id}, ${name}`,
        play(() => drawn),
      );
      tellOf(`district ${district}, ${name}`, hunts);
      return mean(hunts, ({ hits }) => hits);
    });
    expect(straight).toBeGreaterThan(careful + 1);
  });
});
