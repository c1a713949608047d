import { expect, test } from 'vitest';
import { FOX, street } from '../../../../../tests/support/street/sketch';
import { SECOND_LESSONS } from '../lessons';

const FAR = '.'.repeat(20);
const HIS = { rock: 3, paper: 0, scissors: 1 };

/** The fox stands in the second row, and faces down. */
function race(rows, rival = {}, properties = {}) {
  const start = { x: 2, y: 1 };
  return street(rows, properties, { rival: { ...FOX, start, pouch: HIS, ...rival } });
}

const BEHIND = [`..@${FAR}X`, `...${FAR}.`, `...${FAR}.`];
const rivalIn = (game) => game.state().hunt.rival;

test('scissors from behind take the token that the player picks, and end her head start', () => {
  const game = race(BEHIND);
  game.trick('scissors');
  game.advance(100);
  expect([game.view().phase, game.state().tick, game.pouch()]).toEqual(['robbing', 1, '222']);
  game.send({ type: 'rob', shape: 'paper' });
  expect([game.view().phase, game.cues().at(-1)]).toEqual(['robbing', 'dud']);
  game.send({ type: 'rob', shape: 'rock' });
  expect([game.pouch(), game.pouch(rivalIn(game).pouch)]).toEqual(['321', '201']);
  expect(rivalIn(game).waitTicks).toBe(0);
  expect(game.trick('scissors').refusal).toBe('That will not work twice.');
});

test('the player may think better of it, and keeps her scissors', () => {
  const game = race(BEHIND);
  game.trick('scissors');
  game.send({ type: 'neverMind' });
  expect([game.view().phase, game.pouch(), rivalIn(game).pouch]).toEqual(['sneaking', '222', HIS]);
});

test('the rival cannot be robbed to his face', () => {
  const game = race(BEHIND.toReversed());
  expect([game.trick('scissors').refusal, game.pouch()]).toEqual(['Only from behind.', '222']);
});

test("the rival's shout brings the guards in earshot", () => {
  const game = race([...BEHIND, '#'.repeat(24), `..G${FAR}G`]);
  game.trick('scissors');
  game.send({ type: 'rob', shape: 'rock' });
  expect(game.minds()).toEqual(['curious', 'patrol']);
});

test.each(['G', 'D', 'L'])('%s, lured to the rival, holds him for four seconds', (mark) => {
  const rows = [`X${FAR}`, `.......*@${FAR}`.slice(0, 21), FAR.padEnd(21, '.'), `${mark}${FAR}`];
  const game = race(rows);
  game.advance(60);
  expect(rivalIn(game).heldTicks).toBe(0);
  game.trick('rock', 'left');
  game.until(() => rivalIn(game).heldTicks > 0, 120);
  const { waitTicks } = rivalIn(game);
  expect(game.minds()).toEqual(['holding']);
  expect(game.until(() => rivalIn(game).waitTicks < waitTicks)).toBe(240);
});

test('whoever is first takes the tokens on the platform', () => {
  const rows = ['.@.....X', '........'];
  const prize = ['paper', 'paper'];
  const [won, lost] = [race(rows, { prize }), race(rows, { prize, delayTicks: 0 })];
  lost.until(() => lost.state().hunt.rivalFirst);
  const pouches = [won, lost].map((game) => {
    game.walk('right', 6);
    return [game.pouch(), game.pouch(rivalIn(game).pouch)];
  });
  expect(pouches).toEqual([
    ['242', '301'],
    ['222', '321'],
  ]);
});

test('robbing is taught beside the rival, and only while the player has scissors', () => {
  const lines = [1, 0].map((scissors) => {
    const rival = { ...FOX, start: { x: 2, y: 1 } };
    const pouch = { rock: 1, paper: 1, scissors };
    const game = street(BEHIND, {}, { rival, pouch, lessons: SECOND_LESSONS });
    game.advance();
    return game.state().line?.line;
  });
  expect(lines).toEqual([expect.stringMatching(/^From behind/), undefined]);
});
