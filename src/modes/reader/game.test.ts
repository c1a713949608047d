import { expect, test } from 'vitest';
import { migrate } from '../../engine/migrate';
import { BadInput, createSession } from '../../engine/session';
import { reader } from './game';
import { withRound } from './model/history';
import { replay } from './readerReplay';

const start = (setup) => createSession(reader, { setup, seed: 0 });
const migrated = (setup) => migrate({ seed: 7, setup }, 1, replay.migrations);

test('the setup may name a released set of weights, and no other', () => {
  expect(start(undefined).snapshot.context).toEqual(
    start({ weights: 'people-1' }).snapshot.context,
  );
  expect(() => start({ weights: 'people-0' })).toThrow(BadInput);
});

test('an unknown shape is refused', () => {
  expect(() => start({}).send(0, { type: 'pick', shape: 'lizard' })).toThrow(BadInput);
});

test("a version 1 replay gets the id of the ogre's first weights", () => {
  expect(migrated({ brain: 3_295_185_189 })).toEqual({ seed: 7, setup: { weights: 'people-1' } });
});

test.each([{ brain: 1 }, {}, null])('a version 1 replay with the setup %j is refused', (setup) => {
  expect(() => migrated(setup)).toThrow('an ogre who was trained differently');
});

test('the view holds the rounds that were shown, and nothing of the coming throw', () => {
  const session = start({});
  const { sealed } = session.snapshot.context.game;
  expect(session.view(0)).toStrictEqual({ phase: 'shake', history: '' });
  session.send(0, { type: 'pick', shape: 'rock' });
  const history = withRound('', { player: 'rock', opponent: sealed });
  expect(session.view(0)).toStrictEqual({ phase: 'reveal', history });
});

test.each([
  [5, 3, 'Rin won, 5 to 3.'],
  [3, 5, 'The ogre won, 5 to 3.'],
  [0, 0, 'Rin and the ogre drew, 0 to 0.'],
])('%i wins and %i losses are described as "%s"', (win, loss, sentence) => {
  expect(reader.describe({ tally: { win, draw: 1, loss }, bestLead: 2 })).toBe(sentence);
});
