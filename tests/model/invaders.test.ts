import { expect, test } from 'vitest';
import { seedRandom } from '../../src/engine/random';
import { livesIn, newStanding } from '../../src/modes/invaders/model/arena';
import { invadersMachine } from '../../src/modes/invaders/model/invadersMachine';
import { ARCADE } from '../../src/modes/invaders/model/tuning';
import { unreached } from './walk';

const fixed = (value) => ({ first: value, perWave: 0, limit: value });

// One alien that stands over the cannon, and bullets that arrive at once.
const tuning = {
  ...ARCADE,
  rack: { ...ARCADE.rack, rows: 1, columns: 1, stride: fixed(0) },
  bombs: { most: 1, every: fixed(1), speed: fixed(500) },
  shots: { ...ARCADE.shots, speed: 500 },
  cannon: { ...ARCADE.cannon, speed: 0, hitsToDestroy: 2 },
  truce: fixed(2),
  shields: 0,
};
const resume = { ...newStanding(tuning, seedRandom(0)), wave: 2, chord: false, over: false };

test('invaders: every state and transition', () => {
  const missed = unreached(invadersMachine, {
    inputs: [undefined, resume].map((progress) => ({
      setup: { tuning },
      seed: 0,
      resume: progress,
    })),
    events: {
      start: [{ chord: false }],
      square: [1, 2, 3, 4, 5, 6].map((square) => ({ square })),
      press: [{ side: 'left' }],
      release: [{ side: 'left' }],
      point: [{ x: 100 }],
    },
    key: ({ arena }) => [
      livesIn(arena),
      arena.rack.aliens.length,
      arena.shots.length > 0,
      arena.board.lit.length > 0,
      Math.max(0, arena.bombsAt - arena.tick),
    ],
    check({ after }) {
      const { arena } = after.context;
      const isOver = ['ending', 'over', 'left'].some((state) => after.matches(state));
      expect(livesIn(arena) === 0).toBe(isOver);
      expect(after.matches('fighting') || arena.board.lit.length === 0).toBe(true);
    },
  });
  expect(missed).toEqual([]);
});
