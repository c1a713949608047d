import * as v from 'valibot';
import { expect, test, vi } from 'vitest';
import { assign, createMachine, emit, forwardTo, setup } from 'xstate';
import { cue } from './cues';
import { count, event, whole, withDefaults } from './fields';
import { checkpoint, defineGame, gameOf } from './game';
import { BadInput, createSession } from './session';

/** Rings some ticks after it was last wound, and reports who wound it. */
const bell = createMachine({
  initial: 'still',
  on: { wind: { target: '.wound', actions: emit(({ event }) => checkpoint(event.seat)) } },
  states: { still: {}, wound: { after: { 10: 'rung' } }, rung: { type: 'final' } },
});

const game = defineGame({
  seats: { min: 1, max: 2 },
  setup: withDefaults({ rings: 2, limit: 100 }, { rings: whole(1, 5), limit: count }),
  events: v.variant('type', [event('wind', { note: v.optional(v.string()) })]),
  progress: v.object({ rung: count }),
  machine: setup({
    actors: { bell },
    delays: { limit: ({ context }) => context.limit },
  }).createMachine({
    context: ({ input }) => ({ ...input.setup, rung: input.resume?.rung ?? 0, winder: null }),
    entry: emit(cue('go')),
    initial: 'ringing',
    after: { limit: '.over' },
    states: {
      ringing: {
        always: { guard: ({ context }) => context.rung >= context.rings, target: 'over' },
        on: {
          wind: { actions: forwardTo('bell') },
          checkpoint: { actions: assign({ winder: ({ event }) => event.progress }) },
        },
        invoke: {
          id: 'bell',
          src: 'bell',
          onDone: {
            target: 'ringing',
            reenter: true,
            actions: assign({ rung: ({ context }) => context.rung + 1 }),
          },
        },
      },
      over: { type: 'final' },
    },
    output: ({ context }) => context.rung,
  }),
  viewFor: ({ context }, seat) => ({ ...context, isMine: context.winder === seat }),
  describe: () => 'The bell is still.',
});

test('a setup may be left out or partial, and a bad one names its field', () => {
  expect(createSession(game, { seed: 0 }).view(0)).toMatchObject({ rings: 2, limit: 100 });
  const partial = createSession(game, { seed: 0, setup: { rings: 3 } });
  expect(partial.view(0)).toMatchObject({ rings: 3, limit: 100 });
  expect(() => createSession(game, { seed: 0, setup: { rings: 9 } })).toThrow('setup.rings');
  expect(() => createSession(game, { seed: 0, resume: { rung: -1 } })).toThrow('checkpoint.rung');
});

test.each([undefined, -1, 0.5, Number.NaN, 2 ** 53, '7'])('the seed %s is refused', (seed) => {
  expect(() => createSession(game, { seed })).toThrow('seed');
});

test('the session stamps the seat, whatever the event claims, and logs it', () => {
  const session = createSession(game, { seed: 0 });
  session.advance(3);
  session.send(1, { type: 'wind', seat: 0, junk: true });
  expect([session.view(0).isMine, session.view(1).isMine]).toEqual([false, true]);
  expect(session.log).toEqual([{ tick: 3, seat: 1, event: { type: 'wind' } }]);
});

test.each([
  [0, { type: 'checkpoint', progress: 0 }, 'event.type'],
  [0, { type: 'xstate.stop' }, 'event.type'],
  [0, { type: 'wind', note: 4 }, 'event.note'],
  [0, null, 'event'],
  [2, { type: 'wind' }, 'no seat 2'],
  [-1, { type: 'wind' }, 'no seat -1'],
  [0.5, { type: 'wind' }, 'no seat 0.5'],
])('seat %s sending %o is refused, and changes nothing', (seat, sent, cause) => {
  const session = createSession(game, { seed: 0 });
  const before = session.snapshot;
  expect(() => session.send(seat, sent)).toThrow(BadInput);
  expect(() => session.send(seat, sent)).toThrow(cause);
  expect(session.snapshot).toBe(before);
  expect(session.log).toEqual([]);
});

test.each([-1, 0.5, Number.NaN, Infinity])('advancing by %s ticks is refused', (ticks) => {
  expect(() => createSession(game, { seed: 0 }).advance(ticks)).toThrow('ticks');
});

test('it ends with a result, then rests and ignores input', () => {
  const session = createSession(game, { seed: 0, resume: { rung: 1 } });
  session.send(0, { type: 'wind' });
  session.advance(9);
  expect([session.isOver, session.result]).toEqual([false, undefined]);
  session.advance();
  session.send(0, { type: 'wind' });
  expect(session).toMatchObject({ isOver: true, result: 2, isBusy: false, tick: 10 });
  expect(session.log).toHaveLength(1);
});

test('a keyframe carries the timers of the game and of its child', () => {
  const first = createSession(game, { seed: 0 });
  first.send(0, { type: 'wind' });
  first.advance(4);
  const second = createSession(game, { seed: 0, from: first.keyframe() });
  second.advance(5);
  expect(second.view(0).rung).toBe(0);
  second.advance();
  expect(second.view(0).rung).toBe(1);
  second.advance(89);
  expect(second.isOver).toBe(false);
  second.advance();
  expect([second.tick, second.result]).toEqual([100, 1]);
});

test('a view is the same object until the game changes, and quiet ticks tell nobody', () => {
  const session = createSession(game, { seed: 0 });
  const changed = vi.fn();
  session.subscribe(changed);
  const view = session.view(0);
  session.advance(5);
  expect(session.view(0)).toBe(view);
  session.send(0, { type: 'wind' });
  expect(session.view(0)).not.toBe(view);
  expect(changed).toHaveBeenCalledTimes(1);
});

test("a listener hears the start, and not a child's checkpoint", () => {
  const session = createSession(game, { seed: 0 });
  const heard = [];
  session.listen((one) => heard.push(one));
  session.send(0, { type: 'wind' });
  expect(heard).toEqual([cue('go')]);
});

test('an error in the rules reaches the caller, and leaves no timer', () => {
  const broken = createMachine({
    invoke: { src: createMachine({ after: { 50: {} } }) },
    after: { 2: { actions: assign(() => JSON.parse('{')) } },
  });
  const session = createSession(gameOf(broken), { seed: 0 });
  expect(() => session.advance(10)).toThrow(SyntaxError);
  expect([session.tick, session.isBusy]).toEqual([2, false]);
});

test('a listener that asks for a view gets the new one', () => {
  const machine = createMachine({
    initial: 'shut',
    states: { shut: { on: { push: 'open' } }, open: { entry: emit(cue('go')) } },
  });
  const session = createSession(gameOf(machine), { seed: 0 });
  const seen = [session.view(0).value];
  session.listen(() => seen.push(session.view(0).value));
  session.send(0, { type: 'push' });
  expect(seen).toEqual(['shut', 'open']);
});

test('a session that keeps no log still plays', () => {
  const session = createSession(game, { seed: 0, keepsLog: false });
  session.send(1, { type: 'wind' });
  expect([session.log, session.view(1).isMine]).toEqual([[], true]);
});
