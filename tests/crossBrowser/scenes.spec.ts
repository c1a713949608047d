import { MODES } from '../../src/app/modes';
import { expect, test } from './fixtures';
import { BEATS, GAMES, PAGES } from './scenes';
import { SIZES } from './sizes';
import { until, wait } from './steps';

/** What `npm test` has time for: walkers and fighters, each at a size that shows them. */
const QUICK = {
  desktop: ['sneak'],
  phone: ['duel'],
};

test('every mode is played', { tag: '@quick' }, () => {
  // A duel for two has no scene outside a room.
  const local = Object.keys(MODES).filter((mode) => mode !== 'versus');
  expect(GAMES.map(({ scene }) => scene)).toEqual(local);
});

for (const [device, size] of Object.entries(SIZES)) {
  for (const opening of [...GAMES, ...PAGES, ...BEATS]) {
    const { name, scene, beat, steps = [] } = opening;
    const tag = QUICK[device].includes(name) ? '@quick' : [];

    test(`${name} on a ${device}`, { tag }, async ({ browsers }) => {
      await browsers.open(opening, size);
      // The ending's script is asked for only as the curtain opens on it.
      if (scene === 'ending') await browsers.play([until('[data-home]'), wait(60)]);
      expect(await browsers.state()).toMatchObject({ scene, ...(beat && { beat }) });
      await browsers.play(steps);
      await browsers.expectAlike();
      const { events, phase } = await browsers.state();
      // The workshop keeps no log, but only a key can have begun its map.
      const hasHeard = scene === 'workshop' ? phase === 'playing' : events > 0;
      expect(hasHeard, 'The keys reach the game').toBe(steps.some(({ key }) => key));
    });
  }
}
