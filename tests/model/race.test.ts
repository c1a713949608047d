import { expect, test } from 'vitest';
import { raceMachine } from '../../src/modes/race/model/raceMachine';
import { PARTY } from '../../src/modes/race/model/tuning';
import { unreached } from './walk';

// The goal is always the next block, and a step takes a tick.
const beside = { least: 1, most: 1 };
const tuning = { ...PARTY, stepTicks: 1, winsNeeded: 2, ranges: { near: beside, far: beside } };
const everyWay = ['up', 'right', 'down', 'left'].map((direction) => ({ seat: 0, direction }));
const isAway = ({ meadow }) => meadow.racers[0].path.length > 1;

test('racing: every state and transition', () => {
  const missed = unreached(raceMachine, {
    inputs: [{ setup: { tuning, sharedScreen: true }, seed: 0 }],
    events: {
      join: [{ device: 'pad-0' }, { device: 'pad-1' }],
      cycle: [{ seat: 1 }],
      rename: [{ seat: 0, name: 'Rin' }],
      range: [{ range: 'far' }],
      start: [{ seat: 0 }],
      press: everyWay,
      release: everyWay.slice(0, 1),
      ping: [{ seat: 0 }],
      chat: [{ seat: 0, text: '/startgame' }],
    },
    key: (context) => [
      context.match.seats.filter(({ device }) => device).length,
      context.match.wins[0],
      context.meadow.racers[0].steering.held[0],
      isAway(context),
    ],
    check({ before, after }) {
      const { meadow, match } = after.context;
      const hasGoal = !after.matches('lobby') && !after.matches({ meadow: 'roaming' });
      const goals = after.matches('left') ? before.context.meadow.watchers.length : Number(hasGoal);
      expect(meadow.watchers).toHaveLength(goals);
      // Between rounds nothing hears a key come up.
      const isBetween = after.matches('review') || after.matches('over');
      expect(isBetween && meadow.racers[0].steering.held.length > 0).toBe(false);
      const hasJustWon =
        after.matches({ meadow: 'cheering' }) && before.matches({ meadow: 'racing' });
      expect(match.wins[0] > before.context.match.wins[0]).toBe(hasJustWon);
    },
  });
  expect(missed).toEqual([]);
});
