import fc from 'fast-check';
import { expect, test } from 'vitest';
import adventureV1 from '../../tests/fixtures/saves/adventure.v1.json?raw';
import { newAdventure } from '../../tests/support/adventurers';
import { CHARM_IDS } from './model/charms/ids';
import { decode } from '../saves/format';
import { ADVENTURE, savedRun } from './save';

const OFF_MAP = { x: 999, y: 999 };
const hunt = newAdventure(0);
hunt.send({ type: 'skip' });
hunt.advance();
const { trail } = hunt.checkpoint().underway;
const strays = trail.guards.map((guard) => ({
  ...guard,
  tile: OFF_MAP,
  lastSeen: OFF_MAP,
  mind: 'chase',
  stop: 99,
}));
const siege = { health: { hp: 0, dead: false }, wards: 0, saucerShot: true };
const ODD_MOMENTS = [
  { trail: { ...trail, tile: OFF_MAP, guards: strays } },
  { siege: { ...siege, spirits: Number.MAX_SAFE_INTEGER, depth: 1000 } },
  { siege: { ...siege, spirits: 0, depth: 0 } },
  { rounds: Array.from({ length: 9 }, () => ({ player: 'rock', opponent: 'paper' })) },
];

test('a run that passes the schema resumes, even one that no game could have saved', () => {
  const amount = fc.constantFrom(0, 1, 99, Number.MAX_SAFE_INTEGER);
  const changes = fc.record({
    beat: fc.constantFrom(...savedRun.entries.beat.options),
    district: fc.nat(2),
    hp: fc.nat(1),
    perks: fc.oneof(fc.subarray([...CHARM_IDS]), fc.constant(CHARM_IDS)),
    step: amount,
    purse: amount,
    alarms: amount,
    retrying: fc.boolean(),
    underway: fc.constantFrom(undefined, ...ODD_MOMENTS),
  });
  fc.assert(
    fc.property(changes, (changed) => {
      const saved = JSON.parse(adventureV1);
      const resume = decode(ADVENTURE, { ...saved, run: { ...saved.run, ...changed } }).value.run;
      const game = newAdventure(resume.seed, resume);
      game.send({ type: resume.beat === 'defence' ? 'start' : 'skip' });
      for (let tick = 0; tick < 10; tick += 1) game.advance();
      expect(game.now().error).toBeUndefined();
    }),
    { numRuns: 60 },
  );
});

test.each([{ district: 3 }, { district: 0.5 }, { beat: 'picnic' }])(
  'a run that is off the route is refused: %j',
  (changed) => {
    const saved = JSON.parse(adventureV1);
    const decoded = decode(ADVENTURE, { ...saved, run: { ...saved.run, ...changed } });
    expect(decoded.status).toBe('damaged');
  },
);
