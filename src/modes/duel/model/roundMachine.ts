import { assign, emit, setup, type ActorRefFrom } from 'xstate';
import { cue, type CueEvent } from '../../../engine/cues';
import { TICKS_PER_SECOND } from '../../../engine/ticks';
import { judge, nextShape, previousShape, type Shape, type Throws } from '../../../rules/janken';

export interface RoundInput {
  shakeTicks: number;
  /** Fixed before the round starts, so it cannot depend on her pick. */
  opponent: Shape;
  /** One short beat takes the place of the countdown. */
  brisk?: boolean;
  /** The shake lasts until she throws. */
  untimed?: boolean | undefined;
}

export type RoundContext = RoundInput & Throws;

export type RoundEvent =
  { type: 'turn' } | { type: 'turnBack' } | { type: 'pick'; shape: Shape } | { type: 'throw' };

export const READY_TICKS = 40;
export const REVEAL_TICKS = 40;
export const OUTCOME_TICKS = 90;

export const roundMachine = setup({
  types: {
    input: {} as RoundInput,
    context: {} as RoundContext,
    events: {} as RoundEvent,
    emitted: {} as CueEvent,
  },
  actions: {
    // Whoever runs the round provides these three.
    reportShake: () => {},
    reportThrows: () => {},
    reportOutcome: () => {},
  },
  guards: {
    brisk: ({ context }) => context.brisk === true,
    timed: ({ context }) => !context.untimed,
  },
  delays: {
    readyTime: READY_TICKS,
    beat: TICKS_PER_SECOND,
    shakeTime: ({ context }) => context.shakeTicks,
    revealTime: REVEAL_TICKS,
    outcomeTime: OUTCOME_TICKS,
  },
}).createMachine({
  id: 'round',
  context: ({ input }) => ({ ...input, player: 'rock' }),
  initial: 'starting',
  states: {
    starting: { always: [{ guard: 'brisk', target: 'countdown.ready' }, { target: 'countdown' }] },
    countdown: {
      initial: 'three',
      states: {
        three: { entry: emit(cue('count')), after: { beat: 'two' } },
        two: { entry: emit(cue('count')), after: { beat: 'one' } },
        one: { entry: emit(cue('count')), after: { beat: '#round.shake' } },
        ready: { entry: emit(cue('count')), after: { readyTime: '#round.shake' } },
      },
    },
    shake: {
      entry: [emit(cue('go')), 'reportShake'],
      after: { shakeTime: { guard: 'timed', target: 'reveal' } },
      on: {
        turn: {
          actions: [
            assign({ player: ({ context }) => nextShape(context.player) }),
            emit(cue('select')),
          ],
        },
        turnBack: {
          actions: [
            assign({ player: ({ context }) => previousShape(context.player) }),
            emit(cue('select')),
          ],
        },
        pick: { actions: [assign({ player: ({ event }) => event.shape }), emit(cue('select'))] },
        throw: 'reveal',
      },
    },
    reveal: {
      entry: [emit(cue('result')), 'reportThrows'],
      after: { revealTime: 'outcome' },
    },
    outcome: {
      entry: [emit(({ context }) => cue(judge(context))), 'reportOutcome'],
      after: { outcomeTime: 'over' },
    },
    over: { type: 'final' },
  },
});

export type RoundActor = ActorRefFrom<typeof roundMachine>;
