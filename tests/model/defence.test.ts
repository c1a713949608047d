import { expect, test } from 'vitest';
import { defenceMachine } from '../../src/modes/invaders/model/defenceMachine';
import { ARCADE } from '../../src/modes/invaders/model/tuning';
import { defenceSetup } from '../support/defence';
import { unreached } from './walk';

const fixed = (value) => ({ first: value, perWave: 0, limit: value });

// One alien that stands over the cannon, and bullets that arrive at once.
const duel = {
  ...ARCADE,
  rack: { ...ARCADE.rack, rows: 1, columns: 1, stride: fixed(0) },
  bombs: { most: 1, every: fixed(1), speed: fixed(500) },
  shots: { ...ARCADE.shots, speed: 500 },
  cannon: { ...ARCADE.cannon, speed: 0 },
  truce: fixed(2),
  shields: 0,
};
const landing = { ...duel, rack: { ...duel.rack, top: fixed(400) } };
// The saucer's first move takes it over the cannon, and the two aliens stand to either side.
const saucer = {
  ...duel,
  rack: { ...duel.rack, columns: 2, pitch: { x: 200, y: 0 } },
  saucer: { every: 1, speed: 364, leastAliens: 1, unique: true },
  truce: fixed(0),
  bombs: { ...duel.bombs, most: 0 },
};

test('the defence: every state and transition', () => {
  const missed = unreached(defenceMachine, {
    inputs: [
      { tuning: duel, wards: 1, health: { hp: 1, dead: false } },
      { tuning: landing },
      { tuning: saucer },
    ].map((changes) => ({ setup: defenceSetup(changes), seed: 0 })),
    events: {
      square: [1, 2, 3, 4, 5, 6].map((square) => ({ square })),
      press: [{ side: 'left' }],
      release: [{ side: 'left' }],
      point: [{ x: 100 }],
    },
    key: ({ arena, health, wards, celebrated }) => [
      health,
      wards,
      celebrated,
      arena.rack.aliens.length,
      arena.shots.length > 0,
      arena.board.lit.length > 0,
      arena.saucer?.x === 320,
      arena.saucer === null,
      Math.max(0, arena.bombsAt - arena.tick),
    ],
    check({ after }) {
      const { setup, arena, health, hits, overrun } = after.context;
      const left = setup.health.hp - hits - (overrun ? 2 : 0);
      expect(health).toEqual({ hp: Math.max(0, left), dead: left < 0 });
      expect(after.matches('fighting') || arena.board.lit.length === 0).toBe(true);
      const isOver = after.matches('ending') || after.matches('over');
      expect(isOver || !(health.dead || overrun)).toBe(true);
    },
  });
  expect(missed).toEqual([]);
});
