import * as v from 'valibot';
import { expect, test } from 'vitest';
import { BadInput, createSession } from '../../engine/session';
import { invaders } from './game';
import { ARCADE } from './model/tuning';

test('an empty setup is the Arcade, and a partial one changes only what it names', () => {
  expect(v.parse(invaders.setup, {})).toStrictEqual({ tuning: ARCADE });
  const partial = { tuning: { rack: { rows: 2, top: { first: 100 } } }, harmless: true };
  const rack = { ...ARCADE.rack, rows: 2, top: { ...ARCADE.rack.top, first: 100 } };
  expect(v.parse(invaders.setup, partial)).toEqual({ tuning: { ...ARCADE, rack }, harmless: true });
});

test.each([{ rack: { rows: 11 } }, { shots: { speed: 0 } }, { saucer: { worths: [] } }])(
  'the tuning %j is refused',
  (tuning) => {
    expect(() => createSession(invaders, { setup: { tuning }, seed: 0 })).toThrow(BadInput);
  },
);

test.each([
  { type: 'start' },
  { type: 'square', square: 7 },
  { type: 'press', side: 'up' },
  { type: 'point', x: NaN },
  { type: 'xstate.after.tick.invaders.fighting' },
])('the event %j is refused', (event) => {
  expect(() => createSession(invaders, { seed: 0 }).send(0, event)).toThrow(BadInput);
});

test('a game without input goes through its phases, and the spirits win', () => {
  const session = createSession(invaders, { setup: { tuning: { shields: 0 } }, seed: 0 });
  const phases = new Set([session.view(0).phase]);
  session.subscribe(() => phases.add(session.view(0).phase));
  session.send(0, { type: 'start', chord: false });
  while (session.isBusy) session.advance();
  session.send(0, { type: 'leave' });
  expect([...phases]).toEqual(['ready', 'fighting', 'wrecked', 'ending', 'over']);
  expect(invaders.describe(session.result)).toBe(
    'The spirits won in wave 1, and the player scored 0 points.',
  );
});

test("the view hands out the game's own arena, uncopied", () => {
  const session = createSession(invaders, { seed: 0 });
  expect(session.view(0).arena).toBe(session.snapshot.context.arena);
});
