import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newRound } from '../../../../tests/support/races';
import { surfaceAt } from '../../../world/model/blocks';
import { complete, parseChat } from './chat';
import { withRacer } from './meadow';
import { obey } from './obey';
import { press } from './racer';
import { step } from './step';

const type = (meadow, line) => obey(meadow, meadow.racers[0], parseChat(line));

test.each([
  ['/hello', { do: 'hello' }],
  ['  /PAD \t Near ', { do: 'pad', near: true }],
  ['// pad', { do: 'pad', near: false }],
  ['/StartGame', { do: 'startgame', range: null }],
  ['/startgame FAR', { do: 'startgame', range: 'far' }],
  ['/watch 3, -4', { do: 'watch', tile: { x: 3, y: -4 } }],
  ['/watch 27.5 -80.4', { do: 'watch', tile: { x: 27, y: -81 } }],
  ['/watch -0 -0.0', { do: 'watch', tile: { x: 0, y: 0 } }],
  ['  ', { do: 'nothing' }],
  ['<b>Hi</b> /pad', { do: 'say', text: '<b>Hi</b> /pad' }],
])('%j is understood', (line, order) => {
  expect(parseChat(line)).toEqual(order);
});

test.each([
  ['/strat', 'Unknown command "/strat". Did you mean /startgame? /help lists them all.'],
  ['/constructor', 'Unknown command "/constructor". /help lists them all.'],
  ['/pad far', '/pad takes "near" or nothing, not "far".'],
  ['/hello you', '/hello takes nothing after it, not "you".'],
  ['/startgame now', '/startgame takes "near", "far" or nothing, not "now".'],
  ['/watch 3', '/watch needs two numbers, x and z, as in /watch 3 -4.'],
  ['/watch 3 1e9', '/watch needs numbers, and "1e9" is not one.'],
  ['/watch 3 -1000001', '/watch reaches 1000000 blocks each way, not "-1000001".'],
  ['x'.repeat(121), 'That is 121 characters long, and a line holds 120.'],
])('%j is refused with its cause', (line, reason) => {
  expect(parseChat(line)).toEqual({ do: 'refuse', reason });
});

test.each([
  ['/ST', '/startgame'],
  ['/startgame f', '/startgame far'],
  ['/h', '/hel'],
  ['/hel', '/hello'],
  ['/pad', '/pad near'],
  ['/pad near', null],
  ['hello', null],
  ['', null],
])('%j completes to %j', (line, completed) => {
  expect(complete(line)).toBe(completed);
});

test('/pad lays stone below the caller, up to a limit', () => {
  let meadow = newRound(['person'], 0, 'far');
  meadow = type(meadow, '/pad');
  expect([-3, 3, 4].map((x) => surfaceAt(meadow.world, { x, y: -3 }) === 'stone')).toEqual([
    true,
    true,
    false,
  ]);
  for (let pads = 1; pads < 17; pads += 1) meadow = type(meadow, '/pad near');
  expect(meadow.world.platforms).toHaveLength(17);
  expect(meadow.log.at(-1)).toMatchObject({ kind: 'error', text: /holds 16 pads/ });
});

test('/watch announces the first arrival, once', () => {
  let meadow = type(
    type(type(newRound(['person'], 0, 'far'), '/pad'), '/watch -2 0'),
    '/watch -2 0',
  );
  meadow = withRacer(meadow, 0, (racer) => press(racer, 'left'));
  for (let tick = 0; tick < 40; tick += 1) meadow = step(meadow);
  expect(meadow.log.filter(({ text }) => text === 'A reached -2, 0.')).toHaveLength(1);
  expect(meadow.watchers.map(({ purpose }) => purpose)).toEqual(['goal']);
});

test('no line breaks the meadow or outgrows its limits', () => {
  const word = fc.oneof(fc.string({ unit: 'binary' }), fc.integer({ min: -9, max: 9 }));
  const line = fc
    .tuple(fc.constantFrom('', '/', '/watch', '/pad', '/help'), fc.array(word, { maxLength: 2 }))
    .map(([start, words]) => [start, ...words].join(' '));
  fc.assert(
    fc.property(fc.array(line, { size: 'large' }), (lines) => {
      const meadow = lines.reduce(type, newRound(['person'], 0));
      expect(meadow.log.length).toBeLessThanOrEqual(50);
      expect(meadow.watchers.length).toBeLessThanOrEqual(9);
    }),
    { numRuns: 20 },
  );
});
