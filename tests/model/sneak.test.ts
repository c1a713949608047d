import { expect, test } from 'vitest';
import { createMachine } from 'xstate';
import { sneakMachine } from '../../src/modes/sneak/model/sneakMachine';
import { OUTFIT, sketchDistrict } from '../support/sketch';
import { unreached } from './walk';

const districts = [sketchDistrict(['?@X']), sketchDistrict(['?.@X'])];
const directions = [{ direction: 'left' }, { direction: 'right' }];

const stall = { ...sketchDistrict(['.@X']), teaSeller: { x: 0, y: 0 }, clearings: [] };
const rival = { name: 'Fox', strength: 'keen', stepTicks: 9, delayTicks: 99, start: stall.spawn };
const opening = [{ speaker: 'Fox', line: 'Race you!' }];

const gambler = createMachine({});

test('sneaking: every state and transition', () => {
  const missed = unreached(sneakMachine.provide({ actors: { gambler } }), {
    inputs: [
      { setup: { districts, outfit: OUTFIT }, seed: 0 },
      { setup: { districts: [stall], outfit: OUTFIT, rival, opening }, seed: 0 },
    ],
    events: {
      start: [{ district: 0 }, { district: 1 }, { district: 2 }],
      press: directions,
      release: directions,
      obey: [{ instruction: { do: 'hud', shown: false } }],
      checkpoint: [{ progress: { purse: 7 } }],
      'xstate.done.actor.gambler': [{ output: { change: 7 } }],
    },
    key: ({ chosen, unspoken, run: { player, steering } }) => [
      chosen,
      unspoken.length,
      player.to,
      player.elapsed,
      steering.held[0],
    ],
    check({ before, event, after }) {
      const { run, chosen } = after.context;
      const won = event.output?.change ?? 0;
      expect(run.purse).toBe(before.matches('travelling') ? 0 : before.context.run.purse + won);
      expect('gambler' in after.children).toBe(after.matches({ district: 'gambling' }));
      expect(
        run.district === after.context.setup.districts[chosen] || after.matches('travelling'),
      ).toBe(true);
    },
  });
  expect(missed).toEqual([]);
});
