import fc from 'fast-check';
import { expect, test } from 'vitest';
import adventureV1 from '../../tests/fixtures/saves/adventure.v1.json?raw';
import { run } from '../../tests/support/run';
import { adventureMachine } from '../adventure/model/adventureMachine';
import { PERKS } from '../rules/perks';
import { ADVENTURE, savedRun } from './adventure';
import { decode } from './format';

test('a run that passes the schema resumes, even one that no game could have saved', () => {
  const amount = fc.constantFrom(0, 1, 99, Number.MAX_SAFE_INTEGER);
  const changes = fc.record({
    beat: fc.constantFrom(...savedRun.entries.beat.options),
    district: fc.nat(2),
    hp: fc.nat(1),
    perks: fc.oneof(fc.subarray([...PERKS]), fc.constant(PERKS)),
    step: amount,
    purse: amount,
    alarms: amount,
    retrying: fc.boolean(),
  });
  fc.assert(
    fc.property(changes, (changed) => {
      const saved = JSON.parse(adventureV1);
      const resume = decode(ADVENTURE, { ...saved, run: { ...saved.run, ...changed } }).value.run;
      const game = run(adventureMachine, { setup: { shakeMs: 3000 }, seed: resume.seed, resume });
      for (let tick = 0; tick < 10; tick += 1) game.clock.advance();
      expect(game.now().error).toBeUndefined();
      game.actor.stop();
    }),
    { numRuns: 60 },
  );
});
