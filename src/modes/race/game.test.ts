import { expect, test } from 'vitest';
import { BadInput, createSession } from '../../engine/session';
import { race } from './index';
import { newMatch } from './model/match';
import { READY_TICKS } from './model/raceMachine';
import { PARTY } from './model/tuning';

const start = (setup?) => createSession(race, { setup, seed: 8 });
const tiles = (session) => session.view(0).racers.map(({ walker }) => walker.to);

function twoPeople(setup?) {
  const session = start(setup);
  for (const device of ['pad-0', 'pad-1']) session.send(0, { type: 'join', device });
  return session;
}

test("no setup gives the Arcade's, and a partial one keeps the rest", () => {
  expect(start().snapshot.context.meadow).toMatchObject({ tuning: PARTY, sharedScreen: true });
  const partial = { tuning: { ranges: { far: { most: 30 } }, wits: { keen: { weighs: 9 } } } };
  expect(start(partial).snapshot.context.meadow.tuning).toEqual({
    ...PARTY,
    ranges: { ...PARTY.ranges, far: { least: 15, most: 30 } },
    wits: { ...PARTY.wits, keen: { ...PARTY.wits.keen, weighs: 9 } },
  });
});

test.each([
  { tuning: { ranges: { near: { least: 9 } } } },
  { tuning: { stepTicks: 0 } },
  { sharedScreen: 'no' },
])('the setup %j is refused', (setup) => {
  expect(() => start(setup)).toThrow(BadInput);
});

test.each([
  [0, { type: 'roam' }],
  [0, { type: 'press', direction: 'north' }],
  [0, { type: 'chat', text: 'x'.repeat(2001) }],
  [0, { type: 'start', camp: { x: 1e7, y: 0 } }],
  [4, { type: 'ping' }],
])('seat %i cannot send the event of case %#', (seat, event) => {
  const session = start();
  expect(() => session.send(seat, event)).toThrow(BadInput);
  expect(session.log).toEqual([]);
});

test('an event that claims another seat acts only for its sender', () => {
  const session = twoPeople();
  const claim = (event) => session.send(1, { ...event, seat: 0 });
  claim({ type: 'rename', name: 'Aki' });
  claim({ type: 'start' });
  session.advance(READY_TICKS);
  claim({ type: 'press', direction: 'right' });
  session.advance(28);
  claim({ type: 'ping' });
  claim({ type: 'chat', text: 'hi' });
  expect(tiles(session)).toEqual([
    { x: 0, y: 0 },
    { x: 2, y: 0 },
  ]);
  expect(session.view(0)).toMatchObject({
    racers: [{ name: 'Rin', ping: null }, { name: 'Aki' }],
    marks: [{ seat: 1 }],
  });
  expect(session.view(0).log.at(-1).text).toBe('Aki: hi');
  claim({ type: 'lobby' });
  claim({ type: 'cycle' });
  expect(session.view(0).seats.slice(0, 2)).toMatchObject([{ device: 'pad-0' }, { by: 'nobody' }]);
});

test.each([true, false])('a tick within a block keeps identities (shared: %s)', (sharedScreen) => {
  const session = twoPeople({ sharedScreen });
  session.send(0, { type: 'chat', text: '/watch 3 3' });
  session.send(0, { type: 'start' });
  session.advance(READY_TICKS);
  session.send(0, { type: 'ping' });
  session.send(0, { type: 'press', direction: 'left' });
  const parts = ({ racers, ...view }) =>
    [view, ...racers.map((racer) => ({ ...racer, walker: null }))]
      .flatMap((part) => Object.values(part))
      .filter((value) => typeof value === 'object');
  const before = parts(session.view(0));
  session.advance(2);
  parts(session.view(0)).forEach((part, index) => expect(part).toBe(before[index]));
});

test('a played match is described by its winner, and a left one as having none', () => {
  const played = start({ tuning: { winsNeeded: 1 } });
  played.send(0, { type: 'start' });
  played.advance(5000);
  const left = start();
  for (const session of [played, left]) session.send(0, { type: 'leave' });
  expect(race.describe(played.result)).toBe('Fox wins the match!');
  expect(race.describe(left.result)).toBe('The match was left with no winner after 0 rounds.');
  expect(race.describe({ ...newMatch(), champions: [0, 1] })).toBe('Rin and Fox share the match!');
});
