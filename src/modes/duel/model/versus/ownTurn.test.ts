import { expect, test } from 'vitest';
import { slowDuel } from '../../../../../tests/support/slowDuel';
import { createOwnTurn } from './ownTurn';

function open(line) {
  const duel = slowDuel({ shakeMs: 1000 }, line);
  const [ana, bo] = [0, 1].map((seat) => createOwnTurn(duel.remote(seat), duel.clock));
  for (const turn of [ana, bo]) turn.run();
  const reach = (phase) => duel.until(() => ana.view.get().phase === phase);
  return { ...duel, ana, bo, reach };
}

// 150 ms of latency and 50 ms of jitter come to between 6 and 12 ticks each way.
test.each([
  ['the slowest line', () => 12],
  ['a line that is quick only during the shake', (now) => (now > 186 && now < 245 ? 6 : 12)],
  ['a line that jumps about', (now) => 6 + ((now * 5) % 7)],
])('over %s the player has her whole second, and a pick in its last tick counts', (_, delay) => {
  // A frame goes every third tick, so the news of the shake may wait for up to two.
  for (const frameOffset of [0, 1, 2]) {
    const { ana, clock, reach } = open({ delay, frameOffset });
    reach('shake');
    clock.advance(59);
    expect(ana.move({ type: 'pick', shape: 'paper' })).toBe('select');
    expect(ana.view.get()).toMatchObject({ selected: 'paper', locked: { player: false } });
    clock.advance(1);
    expect(ana.move({ type: 'pick', shape: 'scissors' })).toBeUndefined();
    reach('reveal');
    expect(ana.view.get().throws).toEqual({ player: 'paper', opponent: 'rock' });
  }
});

test('on a quick line the hands come out at the deadline, with no grace', () => {
  const { reach } = open({ delay: () => 1 });
  reach('shake');
  expect(reach('reveal')).toBeLessThan(66);
});

test('a pick that is held up until the next round counts in neither', () => {
  const { ana, session, reach, holdUp, until } = open({ delay: () => 1 });
  reach('shake');
  holdUp(0, 280);
  ana.move({ type: 'pick', shape: 'paper' });
  ana.move({ type: 'throw' });
  reach('reveal');
  expect(ana.view.get()).toMatchObject({ selected: 'rock', throws: { player: 'rock' } });
  until(() => session.log.some(({ event }) => event.type === 'throw'));
  expect(session.view(0)).toMatchObject({ phase: 'shake', shake: 2, selected: 'rock' });
  expect(session.view(0).locked.player).toBe(false);
});

test('a page that comes in during the shake has the time that is left, and the last pick', () => {
  const { ana, clock, remote, reach } = open({ delay: () => 1 });
  reach('shake');
  ana.move({ type: 'turnBack' });
  clock.advance(40);
  const { ticksUsed, selected } = createOwnTurn(remote(0), clock).view.get();
  expect(selected).toBe('scissors');
  expect(Math.abs(ticksUsed - 40)).toBeLessThanOrEqual(3);
});
