import { expect, test } from 'vitest';
import { hudMachine } from '../../src/hud/model/hudMachine';
import { unreached } from './walk';

test('the HUD: every state and transition', () => {
  const missed = unreached(hudMachine, {
    inputs: [{ hp: 1, dead: false, cover: 0 }],
    events: { read: [0, 1].map((hp) => ({ hp, dead: false, cover: hp })) },
    key: ({ fade, flashTicksLeft, owedFlash }) => [fade, flashTicksLeft, owedFlash !== null],
    // The graph fires one timer at a time, but a real tick fires both.
    stopWhen: ({ value }) => value.flash === 'flashing' && value.fade.startsWith('fading'),
    check({ before, after: { value, context } }) {
      expect(Math.abs(context.fade - before.context.fade)).toBeLessThanOrEqual(1);
      expect({ shown: 20, hidden: 0 }[value.fade] ?? context.fade).toBe(context.fade);
      expect(context.flash !== null).toBe(value.flash === 'flashing');
    },
  });
  expect(missed).toEqual([]);
});
