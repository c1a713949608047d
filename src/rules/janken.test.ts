import { expect, test } from 'vitest';
import { judge } from './janken';

test.each([
  ['rock', 'rock', 'draw'],
  ['rock', 'paper', 'loss'],
  ['rock', 'scissors', 'win'],
  ['paper', 'rock', 'win'],
  ['paper', 'paper', 'draw'],
  ['paper', 'scissors', 'loss'],
  ['scissors', 'rock', 'loss'],
  ['scissors', 'paper', 'win'],
  ['scissors', 'scissors', 'draw'],
])('%s against %s is a %s', (player, opponent, outcome) => {
  expect(judge({ player, opponent })).toBe(outcome);
});
