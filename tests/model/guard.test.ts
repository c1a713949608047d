import { expect, test } from 'vitest';
import { guardMachine, nextMind } from '../../src/modes/sneak/model/guardMachine';
import { unreached } from './walk';

test('the guard: every state and transition', () => {
  const missed = unreached(guardMachine, {
    check({ before, event, after }) {
      expect(nextMind(before.value, event.type)).toBe(after.value);
      expect(after.value === 'gloating').toBe(event.type === 'touch');
    },
  });
  expect(missed).toEqual([]);
});
