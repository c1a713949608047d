import * as v from 'valibot';
import { assign, setup } from 'xstate';
import { event } from '../../engine/fields';
import type { ModeInput } from '../../engine/game';

/** In the order in which the speed button offers them. */
const SPEEDS = [1, 2, 4, 8, 0.5] as const;

interface PlaybackContext {
  /** In ticks of the game. */
  length: number;
  position: number;
  speed: number;
}

export const playbackEvents = v.variant('type', [
  event('toggle'),
  event('nextSpeed'),
  event('seek', { tick: v.number() }),
]);

export type PlaybackEvent = v.InferOutput<typeof playbackEvents>;

/** Where a viewer is in a replay. It knows nothing of the game. */
export const playbackMachine = setup({
  types: {
    input: {} as ModeInput<{ length: number }, never>,
    context: {} as PlaybackContext,
    events: {} as PlaybackEvent,
  },
  actions: {
    advance: assign({
      position: ({ context: { position, speed, length } }) => Math.min(length, position + speed),
    }),
  },
  guards: { atEnd: ({ context }) => context.position >= context.length },
  delays: { tick: 1 },
}).createMachine({
  id: 'playback',
  context: ({ input }) => ({ length: input.setup.length, position: 0, speed: 1 }),
  initial: 'playing',
  on: {
    seek: {
      actions: assign({
        position: ({ context, event: { tick } }) => Math.max(0, Math.min(context.length, tick)),
      }),
    },
    nextSpeed: {
      actions: assign({
        speed: ({ context }) => SPEEDS[SPEEDS.findIndex((one) => one === context.speed) + 1] ?? 1,
      }),
    },
  },
  states: {
    playing: {
      always: { guard: 'atEnd', target: 'over' },
      after: { tick: { target: 'playing', reenter: true, actions: 'advance' } },
      on: { toggle: 'paused' },
    },
    paused: { always: { guard: 'atEnd', target: 'over' }, on: { toggle: 'playing' } },
    over: {
      always: { guard: ({ context }) => context.position < context.length, target: 'paused' },
      on: { toggle: { target: 'playing', actions: assign({ position: 0 }) } },
    },
  },
});
