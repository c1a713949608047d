import * as v from 'valibot';
import { assertEvent, assign, emit, setup } from 'xstate';
import { cue } from '../../../engine/cues';
import { event as eventOf } from '../../../engine/fields';
import { checkpoint, type ModeEmitted, type ModeInput } from '../../../engine/game';
import { seedRandom } from '../../../engine/random';
import { TICKS_PER_SECOND } from '../../../engine/ticks';
import { shape } from '../../../rules/fields';
import { judge, type Shape } from '../../../rules/janken';
import type { WeightsId } from '../../../rules/mind-reader';
import { lastRound, standingOf, type Standing } from './history';
import { finish, openGame, playRound, type Play, type ReaderProgress } from './play';

export interface ReaderSetup {
  weights: WeightsId;
}

export type ReaderResult = Pick<Standing, 'tally' | 'bestLead'>;

interface ReaderContext {
  game: Play;
  /** The player's latest pick. */
  picked: Shape;
}

export const readerEvents = v.variant('type', [
  eventOf('pick', { shape }),
  eventOf('finish'),
  eventOf('leave'),
]);

export type ReaderEvent = v.InferOutput<typeof readerEvents>;

export const REVEAL_TICKS = 18;
export const OUTCOME_TICKS = 42;
export const WIND_UP_TICKS = 10;
export const PATIENCE_TICKS = 5 * TICKS_PER_SECOND;

export const readerMachine = setup({
  types: {
    input: {} as ModeInput<ReaderSetup, ReaderProgress>,
    context: {} as ReaderContext,
    events: {} as ReaderEvent,
    emitted: {} as ModeEmitted<ReaderProgress>,
    output: {} as ReaderResult,
  },
  actions: {
    notePick: assign(({ event }) => {
      assertEvent(event, 'pick');
      return { picked: event.shape };
    }),
    playRound: assign({ game: ({ context }) => playRound(context.game, context.picked) }),
    finish: assign({ game: ({ context }) => finish(context.game) }),
    checkpoint: emit(({ context }) => checkpoint(context.game.progress)),
    soundOutcome: emit(({ context }) => {
      const round = lastRound(context.game.progress.history);
      return cue(round ? judge(round) : 'draw');
    }),
  },
  guards: {
    isFinished: ({ context }) => context.game.progress.finished,
  },
  delays: {
    revealTime: REVEAL_TICKS,
    outcomeTime: OUTCOME_TICKS,
    windUpTime: WIND_UP_TICKS,
    patience: PATIENCE_TICKS,
  },
}).createMachine({
  id: 'reader',
  context: ({ input }) => ({
    game: openGame(
      input.resume ?? { history: '', random: seedRandom(input.seed), finished: false },
      input.setup.weights,
    ),
    picked: 'rock',
  }),
  initial: 'arriving',
  states: {
    arriving: {
      entry: 'checkpoint',
      always: [{ guard: 'isFinished', target: 'account' }, { target: 'playing' }],
    },
    playing: {
      initial: 'shake',
      on: { finish: { target: 'account', actions: ['finish', 'checkpoint'] } },
      states: {
        shake: {
          after: { patience: 'waiting' },
          on: { pick: { target: 'reveal', actions: 'notePick' } },
        },
        // The fists stop, so that a game left open comes to rest.
        waiting: { on: { pick: { target: 'reveal', actions: 'notePick' } } },
        reveal: {
          entry: ['playRound', 'checkpoint', emit(cue('result'))],
          after: { revealTime: 'outcome' },
        },
        outcome: {
          entry: 'soundOutcome',
          after: { outcomeTime: 'shake' },
          on: { pick: { target: 'windUp', actions: 'notePick' } },
        },
        // An early pick still draws the hands back, or the same throw twice would look like one.
        windUp: { entry: emit(cue('select')), after: { windUpTime: 'reveal' } },
      },
    },
    account: { on: { leave: 'left' } },
    left: { type: 'final' },
  },
  output: ({ context }) => {
    const { tally, bestLead } = standingOf(context.game.progress.history);
    return { tally, bestLead };
  },
});
