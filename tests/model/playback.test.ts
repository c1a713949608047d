import { expect, test } from 'vitest';
import { playbackMachine } from '../../src/replay/model/playbackMachine';
import { unreached } from './walk';

test('playback: every state and transition', () => {
  const missed = unreached(playbackMachine, {
    inputs: [{ setup: { length: 3 } }, { setup: { length: 0 } }],
    events: { seek: [{ tick: -5 }, { tick: 2 }, { tick: 99 }] },
    key: ({ position, speed }) => [position, speed],
    check({ after }) {
      const { position, length } = after.context;
      expect(position).toBeGreaterThanOrEqual(0);
      expect(position).toBeLessThanOrEqual(length);
      expect(after.matches('over')).toBe(position === length);
    },
  });
  expect(missed).toEqual([]);
});
