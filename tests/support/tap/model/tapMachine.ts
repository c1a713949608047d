import { assign, emit, setup, type ActorRefFrom } from 'xstate';
import { cue } from '../../../../src/engine/cues';
import { checkpoint, type ModeEmitted, type ModeInput } from '../../../../src/engine/session';

export interface TapSetup {
  /** The game ends when she has rested for this long. */
  restTicks: number;
}

export interface TapProgress {
  taps: number;
}

export const tapMachine = setup({
  types: {
    input: {} as ModeInput<TapSetup, TapProgress>,
    context: {} as TapSetup & TapProgress,
    events: {} as { type: 'tap' },
    emitted: {} as ModeEmitted<TapProgress>,
    output: {} as TapProgress,
  },
  delays: { rest: ({ context }) => context.restTicks },
}).createMachine({
  id: 'tap',
  context: ({ input }) => ({ ...input.setup, taps: input.resume?.taps ?? 0 }),
  initial: 'playing',
  states: {
    playing: {
      after: { rest: 'over' },
      on: {
        tap: {
          target: 'playing',
          reenter: true,
          actions: [
            assign({ taps: ({ context }) => context.taps + 1 }),
            emit(cue('coin')),
            emit(({ context: { taps } }) => checkpoint({ taps })),
          ],
        },
      },
    },
    over: { type: 'final' },
  },
  output: ({ context: { taps } }) => ({ taps }),
});

export type TapActor = ActorRefFrom<typeof tapMachine>;
