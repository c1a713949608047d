import { expect, test } from 'vitest';
import { createSession } from '../../engine/session';
import { GAMES } from '../../modes/games';
import { walkTowards } from '../../../stories/screens/moves';
import { preview } from './preview';
import { stateOf, subjectsOf } from './subjects';
import { createTimeline, MOST_ENTRIES } from './timeline';

function watched(game, seed = 7) {
  const session = createSession(game, { seed });
  const timeline = createTimeline();
  session.inspect((seen) => timeline.hear(seen, session.tick, 'point'));
  return { session, timeline };
}

const told = (changes) =>
  changes.map(({ subject, from, to, reason }) => `${subject}: ${from} > ${to} ${reason}`.trim());

test('an event has its tick, seat and payload, and each change that it led to', () => {
  const { session, timeline } = watched(GAMES.wager);
  session.advance(5);
  session.send(0, { type: 'bet', shape: 'rock' });
  const [entry, ...others] = timeline.entries();
  expect(others).toEqual([]);
  expect(entry).toMatchObject({ tick: 5, seat: 0, event: 'bet', payload: '{shape: "rock"}' });
  const changes = ['wager: menu > staking', 'wager: staking > throwing [canPay]'];
  expect(told(entry.changes)).toEqual(changes);
  expect(told(timeline.lastChanges('wager'))).toEqual(changes);
});

test('an event that is handed on has one row, and one that nothing takes is marked', () => {
  const { session, timeline } = watched(GAMES.duel);
  session.send(0, { type: 'pick', shape: 'paper' });
  session.advance(200);
  session.send(0, { type: 'pick', shape: 'paper' });
  expect(timeline.entries().filter(({ event }) => event === 'pick')).toMatchObject([
    { tick: 200, subject: 'round', isIgnored: false },
    { tick: 0, subject: 'round', isIgnored: true },
  ]);
});

test('ticks and a moving pointer do not drown the list, and it never outgrows its limit', () => {
  const { session, timeline } = watched(GAMES.invaders);
  session.send(0, { type: 'start', chord: false });
  for (let x = 100; x < 160; x += 1) {
    session.send(0, { type: 'point', x });
    session.advance();
  }
  expect(timeline.entries()).toMatchObject([
    { event: 'point', payload: '{x: 159}', count: 60 },
    { event: 'start' },
  ]);

  for (let turn = 0; turn < MOST_ENTRIES; turn += 1) {
    for (const type of ['press', 'release']) session.send(0, { type, side: 'left' });
  }
  expect(timeline.entries()).toHaveLength(MOST_ENTRIES);
  expect(timeline.entries()[0].event).toBe('release');
});

test("a guard's change of mind is listed at its tick, and lights his chart", () => {
  const { session, timeline } = watched(GAMES.sneak, 1);
  session.send(0, { type: 'start', district: 0 });
  const stirred = () => session.view(0).run.guards.findIndex(({ mind }) => mind !== 'patrol');
  while (stirred() < 0 && session.tick < 2000) {
    const { run } = session.view(0);
    for (const event of walkTowards(run, run.district.exit)) session.send(0, event);
    session.advance();
  }
  const name = `watchman ${stirred() + 1}`;
  const [entry] = timeline.entries();
  expect(entry).toMatchObject({ tick: session.tick, event: 'after tick' });
  expect(told(entry.changes)).toEqual([`${name}: patrol > suspicious on see`]);
  expect(stateOf(subjectsOf(session.snapshot).find((one) => one.name === name))).toBe('suspicious');
});

test('any value is previewed in one short line', () => {
  const loop = { name: 'a' };
  loop.self = loop;
  expect(preview(loop)).toBe('{name: "a", self: {name: "a", self: {…}}}');
  expect(preview([new Map([['k', 1]]), new Set([2]), Infinity])).toBe('[{k: 1}, [2], Infinity]');
  expect(preview(new Uint8Array(10_000)).length).toBeLessThan(130);
});
