import { expect, test } from 'vitest';
import { wagerMachine } from '../../src/modes/wager/model/wagerMachine';
import { SHAPES } from '../../src/rules/janken';
import { gold } from '../../src/rules/money';
import { BEATS } from '../support/rivals';
import { unreached } from './walk';

function expectedChange({ value, context: { throws } }, event) {
  if (value === 'throwing') return -gold(5);
  const paysOut = value === 'result' && event.type.includes('throwTime');
  return paysOut && BEATS[throws.opponent] === throws.player ? gold(10) : 0;
}

test('the wager: every state and transition', () => {
  const missed = unreached(wagerMachine, {
    inputs: [0, 5, 10].map((purse) => ({ setup: { purse: gold(purse) }, seed: 3 })),
    events: { bet: SHAPES.map((shape) => ({ shape })) },
    key: ({ progress, throws }) => [progress.purse, throws],
    stopWhen: ({ context }) => context.progress.purse > gold(20),
    check({ before, event, after }) {
      const { purse } = after.context.progress;
      expect(purse - before.context.progress.purse).toBe(expectedChange(after, event));
      expect(purse).toBeGreaterThanOrEqual(after.value === 'menu' ? gold(5) : 0);
    },
  });
  expect(missed).toEqual([]);
});
