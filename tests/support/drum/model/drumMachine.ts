import * as v from 'valibot';
import { assign, emit, setup } from 'xstate';
import { cue } from '../../../../src/engine/cues';
import { count, event, whole, withDefaults } from '../../../../src/engine/fields';
import { checkpoint, type ModeEmitted, type ModeInput } from '../../../../src/engine/game';

/** The game ends when the player has rested for `restTicks`. */
export const drumSetup = withDefaults({ restTicks: 60 }, { restTicks: whole(1, 600) });
export const drumEvents = v.variant('type', [event('beat')]);
export const drumProgress = v.object({ beats: count });

type DrumSetup = v.InferOutput<typeof drumSetup>;
type DrumProgress = v.InferOutput<typeof drumProgress>;

export const drumMachine = setup({
  types: {
    input: {} as ModeInput<DrumSetup, DrumProgress>,
    context: {} as DrumSetup & DrumProgress,
    events: {} as v.InferOutput<typeof drumEvents>,
    emitted: {} as ModeEmitted<DrumProgress>,
    output: {} as DrumProgress,
  },
  delays: { rest: ({ context }) => context.restTicks },
}).createMachine({
  id: 'drum',
  context: ({ input }) => ({ ...input.setup, beats: input.resume?.beats ?? 0 }),
  initial: 'playing',
  states: {
    playing: {
      after: { rest: 'over' },
      on: {
        beat: {
          target: 'playing',
          reenter: true,
          actions: [
            assign({ beats: ({ context }) => context.beats + 1 }),
            emit(cue('march')),
            emit(({ context: { beats } }) => checkpoint({ beats })),
          ],
        },
      },
    },
    over: { type: 'final' },
  },
  output: ({ context: { beats } }) => ({ beats }),
});
