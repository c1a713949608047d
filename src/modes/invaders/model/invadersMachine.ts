import * as v from 'valibot';
import { assign, emit, enqueueActions, setup } from 'xstate';
import { cue } from '../../../engine/cues';
import { event } from '../../../engine/fields';
import { checkpoint, type ModeEmitted, type ModeInput } from '../../../engine/game';
import { seedRandom } from '../../../engine/random';
import { ceaseAny, hasLanded, idleAny, isCleared, stepAny, type AnyArena } from './anyArena';
import { afterHit, livesIn, newStanding, standingOf, type Standing } from './arena';
import { battleEvents, change, fight, lull, show, STEERING, type Battle } from './battle';
import { LOOSE_HELM, type Helm } from './cannon';
import type { InvadersSetup } from './invadersSetup';
import type { Tuning } from './tuning';
import {
  newGame,
  nextWave,
  progressOf,
  setWave,
  type InvadersProgress,
  type Variant,
} from './waves';

export const invadersEvents = v.variant('type', [
  ...battleEvents.options,
  event('start', { chord: v.boolean(), chains: v.optional(v.boolean()) }),
  event('leave'),
]);

export type InvadersEvent = v.InferOutput<typeof invadersEvents>;

const BREAK_TICKS = { wrecked: 70, cleared: 90, ending: 70 } as const;

const CEASE_FIRE = change(ceaseAny);
const LULL = lull(idleAny);

interface Invaders extends Battle<AnyArena> {
  /** The classic game's numbers, which the arena does not hold during a game of Chains. */
  tuning: Tuning;
}

export const invadersMachine = setup({
  types: {
    input: {} as ModeInput<InvadersSetup, InvadersProgress>,
    context: {} as Invaders,
    events: {} as InvadersEvent,
    emitted: {} as ModeEmitted<InvadersProgress>,
    output: {} as Standing,
  },
  actions: {
    show: enqueueActions(show<AnyArena>),
    steer: assign((_, helm: Helm) => ({ helm })),
    newGame: assign(({ context: { arena, tuning } }, variant: Variant) => ({
      arena: newGame(tuning, variant, arena.random),
    })),
    checkpoint: emit(({ context: { arena } }, { over }: { over: boolean }) =>
      checkpoint(progressOf(arena, over)),
    ),
  },
  guards: {
    struck: ({ context }) => context.arena.struck,
    cleared: ({ context }) => isCleared(context.arena),
    lost: ({ context: { arena } }) => livesIn(arena) <= 0 || hasLanded(arena),
    resuming: ({ context }) => context.arena.wave > 1,
  },
  delays: { tick: 1, ...BREAK_TICKS },
}).createMachine({
  id: 'invaders',
  context: ({
    input: {
      setup: { tuning: numbers, harmless },
      seed,
      resume,
    },
  }) => {
    const tuning = harmless ? { ...numbers, harmless } : numbers;
    const standing = resume?.over === false ? resume : newStanding(tuning, seedRandom(seed));
    return { arena: setWave(tuning, resume?.chord ?? false, standing), helm: LOOSE_HELM, tuning };
  },
  initial: 'ready',
  on: STEERING,
  states: {
    ready: {
      on: {
        start: [
          { guard: 'resuming', target: 'fighting' },
          { target: 'fighting', actions: { type: 'newGame', params: (args) => args.event } },
        ],
      },
    },
    fighting: {
      always: [
        { guard: 'lost', target: 'ending' },
        { guard: 'struck', target: 'wrecked' },
        { guard: 'cleared', target: 'cleared' },
      ],
      ...fight(stepAny),
    },
    wrecked: {
      ...LULL,
      entry: CEASE_FIRE,
      after: { wrecked: { target: 'fighting', actions: change<AnyArena>(afterHit) } },
    },
    cleared: {
      ...LULL,
      entry: [CEASE_FIRE, emit(cue('win'))],
      after: {
        cleared: {
          target: 'fighting',
          actions: [change(nextWave), { type: 'checkpoint', params: { over: false } }],
        },
      },
    },
    ending: {
      ...LULL,
      entry: [CEASE_FIRE, emit(cue('loss')), { type: 'checkpoint', params: { over: true } }],
      after: { ending: 'over' },
    },
    over: {
      // The controls have gone, and will not report a key's release.
      entry: assign({ helm: LOOSE_HELM }),
      on: {
        start: {
          target: 'fighting',
          actions: { type: 'newGame', params: (args) => args.event },
        },
        leave: 'left',
      },
    },
    left: { type: 'final' },
  },
  output: ({ context }) => standingOf(context.arena),
});
