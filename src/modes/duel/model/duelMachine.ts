import * as v from 'valibot';
import { assign, emit, forwardTo, setup } from 'xstate';
import { cue } from '../../../engine/cues';
import { event as eventOf } from '../../../engine/fields';
import { checkpoint, type ModeEmitted, type ModeInput } from '../../../engine/game';
import { CURTAIN_TICKS, TICKS_PER_SECOND } from '../../../engine/ticks';
import { LEVELS } from '../levels';
import {
  afterRound,
  comingThrow,
  isLevelLost,
  isLevelWon,
  levelsWon,
  nextMatch,
  startProgress,
  type DuelProgress,
  type Tally,
} from './progress';
import {
  reportingRound,
  roundAgainst,
  TO_ROUND,
  type RoundReport,
  type RoundTiming,
} from './reportingRound';
import { roundEvents } from './roundMachine';

export type DuelSetup = RoundTiming;

export interface DuelResult {
  won: boolean;
  tally: Tally;
}

interface DuelContext {
  setup: DuelSetup;
  progress: DuelProgress;
}

export const duelEvents = v.variant('type', [
  ...roundEvents.options,
  eventOf('continue'),
  eventOf('giveUp'),
]);

export type DuelEvent = v.InferOutput<typeof duelEvents>;

export const LAST_WORD_TICKS = 5 * TICKS_PER_SECOND;

export const duelMachine = setup({
  types: {
    input: {} as ModeInput<DuelSetup, DuelProgress>,
    context: {} as DuelContext,
    events: {} as DuelEvent | RoundReport,
    emitted: {} as ModeEmitted<DuelProgress>,
    output: {} as DuelResult,
    children: {} as { round: 'round' },
  },
  actors: { round: reportingRound },
  actions: {
    forward: forwardTo('round'),
    checkpoint: emit(({ context }) => checkpoint(context.progress)),
  },
  guards: {
    cleared: ({ context }) => context.progress.cleared,
    lastLevelWon: ({ context }) => levelsWon(context.progress) >= LEVELS.length,
    levelWon: ({ context }) => isLevelWon(context.progress),
    levelLost: ({ context }) => isLevelLost(context.progress),
  },
  delays: { curtain: CURTAIN_TICKS, lastWord: LAST_WORD_TICKS },
}).createMachine({
  id: 'duel',
  context: ({ input }) => ({
    setup: input.setup,
    progress: input.resume ?? startProgress(input.seed),
  }),
  initial: 'scoring',
  states: {
    scoring: {
      entry: 'checkpoint',
      always: [
        { guard: 'cleared', target: 'finished' },
        { guard: 'lastLevelWon', target: 'lastLevelWon' },
        { guard: 'levelWon', target: 'levelWon' },
        { guard: 'levelLost', target: 'levelLost' },
        { target: 'round' },
      ],
    },
    round: {
      invoke: {
        id: 'round',
        src: 'round',
        input: ({ context }) => roundAgainst(comingThrow(context.progress), context.setup),
        onDone: 'scoring',
      },
      on: {
        ...TO_ROUND,
        // Once the hands are out the round counts: a reload cannot replay a known throw.
        'round.revealed': {
          actions: emit(({ context, event }) =>
            checkpoint(afterRound(context.progress, event.outcome)),
          ),
        },
        'round.judged': {
          actions: assign({
            progress: ({ context, event }) => afterRound(context.progress, event.outcome),
          }),
        },
      },
    },
    levelWon: { entry: emit(cue('fanfare')), on: { continue: 'changingMatch' } },
    levelLost: { on: { continue: 'changingMatch', giveUp: 'finished' } },
    changingMatch: {
      tags: 'curtain',
      after: {
        curtain: {
          target: 'scoring',
          actions: assign({ progress: ({ context }) => nextMatch(context.progress) }),
        },
      },
    },
    lastLevelWon: {
      entry: emit(cue('fanfare')),
      exit: assign({ progress: ({ context }) => ({ ...context.progress, cleared: true }) }),
      after: { lastWord: 'scoring' },
      on: { continue: 'scoring' },
    },
    finished: { type: 'final' },
  },
  output: ({ context }) => ({ won: context.progress.cleared, tally: context.progress.tally }),
});
