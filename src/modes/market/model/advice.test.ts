import { expect, test } from 'vitest';
import { FULL_STALL, marketFor } from '../../../../tests/support/markets';
import { createSession } from '../../../engine/session';
import { gold } from '../../../rules/money';
import { market } from '..';
import { adviceIn } from '../view/words';
import { bestBuy } from './advice';

const FULL = { rock: 3, paper: 3, scissors: 3 };
const AMPLE = { rock: 3, paper: 3, scissors: 2 };
const stall = (held) => createSession(market, { setup: marketFor(held), seed: FULL_STALL }).view(0);

test.each([
  ['tea to one who is badly hurt', { hp: 2 }, 2],
  ['the bundle to one with a thin pouch', {}, 1],
  ['one token to one who cannot pay for the bundle', { purse: gold(4) }, 0],
  ['the charm to one who can pay for it', { pouch: AMPLE, purse: gold(14) }, 4],
  ['the clue before a spare token', { pouch: AMPLE }, 3],
  ['tea for a scratch before a spare token', { pouch: AMPLE, clues: 2 }, 2],
  ['nothing that would be refused', { pouch: FULL, clues: 2, hp: 5 }, undefined],
])('the keeper recommends %s', (_, held, place) => {
  expect(bestBuy(stall(held))).toBe(place);
});

test.each([
  [{ clues: 0 }, 'Try the clue. It helps you to read the fox.'],
  [{ purse: gold(10) }, '4 more gold buys the charm. Wager, or go on.'],
  [{ purse: gold(4) }, 'Save your gold, dear, and go on.'],
  [{ purse: gold(6), hp: 4 }, '2 more gold buys the tea. Wager, or go on.'],
])('a player who is well stocked, with %j, is told "%s"', (held, line) => {
  expect(adviceIn(stall({ pouch: FULL, clues: 2, hp: 5, ...held }))).toBe(line);
});
