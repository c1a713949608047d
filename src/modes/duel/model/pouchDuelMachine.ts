import * as v from 'valibot';
import { assign, emit, forwardTo, setup } from 'xstate';
import { cue } from '../../../engine/cues';
import { event as eventOf } from '../../../engine/fields';
import {
  checkpoint,
  type CheckpointEvent,
  type ModeEmitted,
  type ModeInput,
} from '../../../engine/game';
import { CURTAIN_TICKS } from '../../../engine/ticks';
import { matchEvents, matchMachine } from './matchMachine';
import type { MatchProgress } from './matchProgress';
import { TO_ROUND } from './reportingRound';
import {
  afterMatch,
  isOver,
  ITEMS,
  matchIn,
  mayPack,
  pack,
  seedOfMatch,
  settled,
  startTour,
  tokensLacking,
  unpack,
  type Item,
  type Tour,
  type TourSetup,
} from './tour';

export const pouchDuelEvents = v.variant('type', [
  ...matchEvents.options,
  eventOf('pack', { item: v.picklist(ITEMS) }),
  eventOf('unpack'),
  eventOf('ready'),
  eventOf('leave'),
]);

export type PouchDuelEvent = v.InferOutput<typeof pouchDuelEvents>;

/** Three pouch matches, with a pouch to pack before each. */
export const pouchDuelMachine = setup({
  types: {
    input: {} as ModeInput<TourSetup, Tour>,
    context: {} as { setup: TourSetup; tour: Tour },
    events: {} as PouchDuelEvent | CheckpointEvent<MatchProgress>,
    emitted: {} as ModeEmitted<Tour>,
    output: {} as Tour,
    children: {} as { match: 'match' },
  },
  actors: { match: matchMachine },
  actions: {
    forward: forwardTo('match'),
    update: assign((_, tour: Tour) => ({ tour })),
    checkpoint: emit(({ context }) => checkpoint(context.tour)),
    refuse: emit(cue('refuse')),
  },
  guards: {
    isOver: ({ context }) => isOver(context.tour),
    isPacking: ({ context }) => context.tour.packed !== null,
    mayPack: ({ context }, item: Item) => mayPack(context.tour, item),
    hasPacked: ({ context }) => Boolean(context.tour.packed?.length),
    hasEnough: ({ context }) => tokensLacking(context.tour) === 0,
  },
  delays: { curtain: CURTAIN_TICKS },
}).createMachine({
  id: 'pouchDuel',
  context: ({ input }) => ({
    setup: input.setup,
    tour: input.resume ? settled(input.resume, input.setup) : startTour(input.seed),
  }),
  initial: 'arriving',
  states: {
    arriving: {
      entry: 'checkpoint',
      always: [
        { guard: 'isOver', target: 'over' },
        { guard: 'isPacking', target: 'packing' },
        { target: 'match' },
      ],
    },
    packing: {
      on: {
        pack: [
          {
            guard: { type: 'mayPack', params: ({ event }) => event.item },
            actions: [
              { type: 'update', params: ({ context, event }) => pack(context.tour, event.item) },
              emit(cue('coin')),
              'checkpoint',
            ],
          },
          { actions: 'refuse' },
        ],
        unpack: [
          {
            guard: 'hasPacked',
            actions: [
              { type: 'update', params: ({ context }) => unpack(context.tour) },
              emit(cue('select')),
              'checkpoint',
            ],
          },
          { actions: 'refuse' },
        ],
        ready: [
          {
            guard: 'hasEnough',
            target: 'arriving',
            actions: [
              { type: 'update', params: ({ context }) => ({ ...context.tour, packed: null }) },
              emit(cue('press')),
            ],
          },
          { actions: 'refuse' },
        ],
      },
    },
    match: {
      invoke: {
        id: 'match',
        src: 'match',
        input: ({ context: { tour, setup: rules } }) => ({
          setup: matchIn(tour, rules),
          seed: seedOfMatch(tour),
          resume: tour.rounds,
        }),
        onDone: {
          target: 'changing',
          actions: {
            type: 'update',
            params: ({ context, event }) => afterMatch(context.tour, event.output),
          },
        },
      },
      on: {
        ...TO_ROUND,
        continue: { actions: 'forward' },
        checkpoint: {
          actions: [
            {
              type: 'update',
              params: ({ context, event }) => ({ ...context.tour, rounds: event.progress }),
            },
            'checkpoint',
          ],
        },
      },
    },
    changing: { tags: 'curtain', after: { curtain: 'arriving' } },
    over: { on: { leave: 'finished' } },
    finished: { type: 'final' },
  },
  output: ({ context }) => context.tour,
});
