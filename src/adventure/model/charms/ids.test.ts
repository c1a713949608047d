import * as v from 'valibot';
import { expect, test } from 'vitest';
import { savedRun } from '../../save';
import { newJourney } from '../journey';
import { CHARM_IDS } from './ids';

const RELEASED = `soft-sandals moth-cloak long-wick-lantern bottomless-teacup twin-fireworks
  paper-charm keen-eye chew-bone lamp-oil firecracker hourglass merchant-seal starting-bell abacus
  powder-horn kite-string goldfish-net star-chart carp-streamer still-water war-drum lucky-cat
  thrifty-knot victors-fan`.split(/\s+/);

test('the released charms keep their order, which seeds depend on', () => {
  expect(CHARM_IDS.slice(0, RELEASED.length)).toEqual(RELEASED);
});

test.each([
  ['abacus', true],
  ['wings', false],
])('a save may hold or have just bought "%s": %s', (perk, isValid) => {
  const run = newJourney(1);
  const basket = { hp: 5, purse: 0, pouch: run.pouch, clues: 0, sold: [], bets: 0, perk };
  expect(v.is(savedRun, { ...run, perks: [perk] })).toBe(isValid);
  expect(v.is(savedRun, { ...run, underway: { basket } })).toBe(isValid);
});
