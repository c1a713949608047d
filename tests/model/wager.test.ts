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
    inputs: [
      ...[0, 5, 10].map((purse) => ({ purse: gold(purse) })),
      ...[0, 5].map((bank) => ({ purse: gold(5), bank: gold(bank), habit: 'cycle' })),
    ].map((setup) => ({ setup, seed: 3 })),
    events: { bet: SHAPES.map((shape) => ({ shape })) },
    key: ({ progress, throws }) => [progress.purse, throws],
    stopWhen: ({ context }) => context.progress.purse > gold(20),
    check({ before, event, after }) {
      const { purse, bank } = after.context.progress;
      const had = before.context.progress;
      expect(bank).toBe(had.bank === undefined ? undefined : had.bank + had.purse - purse);
      expect(purse - had.purse).toBe(expectedChange(after, event));
      expect(purse).toBeGreaterThanOrEqual(after.value === 'menu' ? gold(5) : 0);
    },
  });
  expect(missed).toEqual([]);
});
