import { assertEvent, assign, emit, enqueueActions, setup, type ActorRefFrom } from 'xstate';
import { cue } from '../../../engine/cues';
import { seedRandom } from '../../../engine/random';
import { checkpoint, type ModeEmitted, type ModeInput } from '../../../engine/game';
import type { Assists } from '../../../rules/assists';
import { FIGHT, LULL, steer, STEERING, type Battle, type BattleEvent } from './battle';
import { LOOSE_HELM } from './cannon';
import {
  afterHit,
  ceaseFire,
  haveLanded,
  livesIn,
  newStanding,
  nextWave,
  setStage,
  standingOf,
  type Stage,
  type Standing,
} from './arena';
import { idle } from './step';
import type { Tuning } from './tuning';

/** Without damage, the game ends when the spirits land. */
export interface InvadersSetup extends Pick<Assists, 'harmless'> {
  tuning: Tuning;
}

/** A reload goes back to the start of the wave, or to a new game if this one is over. */
export interface InvadersProgress extends Standing {
  chord: boolean;
  over: boolean;
}

export type InvadersEvent = BattleEvent | { type: 'start'; chord: boolean } | { type: 'leave' };

export const BREAK_TICKS = { wrecked: 70, cleared: 90, ending: 70 } as const;

export const invadersMachine = setup({
  types: {
    input: {} as ModeInput<InvadersSetup, InvadersProgress>,
    context: {} as Battle,
    events: {} as InvadersEvent,
    emitted: {} as ModeEmitted<InvadersProgress>,
    output: {} as Standing,
  },
  actions: {
    show: enqueueActions(({ enqueue }, stage: Stage) => {
      enqueue.assign({ stage });
      for (const name of stage.cues) enqueue.emit(cue(name));
    }),
    steer: assign(({ context, event }) => {
      assertEvent(event, ['press', 'release', 'point']);
      return { helm: steer(context.helm, event) };
    }),
    idle: assign({ stage: ({ context }) => idle(context.stage) }),
    ceaseFire: assign({ stage: ({ context }) => ceaseFire(context.stage) }),
    newGame: assign(({ context: { stage } }, chord: boolean) => ({
      stage: setStage(stage.tuning, chord, newStanding(stage.tuning, stage.random)),
    })),
    nextWave: assign(({ context: { stage } }) => ({
      stage: nextWave(stage),
    })),
    checkpoint: emit(({ context: { stage } }, { over }: { over: boolean }) =>
      checkpoint({ ...standingOf(stage), chord: stage.chord, over }),
    ),
  },
  guards: {
    lost: ({ context: { stage } }) => livesIn(stage) <= 0 || haveLanded(stage),
    struck: ({ context }) => context.stage.struck,
    cleared: ({ context }) => context.stage.rack.aliens.length === 0,
    resuming: ({ context }) => context.stage.wave > 1,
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
    return { stage: setStage(tuning, resume?.chord ?? false, standing), helm: LOOSE_HELM };
  },
  initial: 'ready',
  on: STEERING,
  states: {
    ready: {
      on: {
        start: [
          { guard: 'resuming', target: 'fighting' },
          { target: 'fighting', actions: { type: 'newGame', params: ({ event }) => event.chord } },
        ],
      },
    },
    fighting: {
      always: [
        { guard: 'lost', target: 'ending' },
        { guard: 'struck', target: 'wrecked' },
        { guard: 'cleared', target: 'cleared' },
      ],
      ...FIGHT,
    },
    wrecked: {
      ...LULL,
      after: {
        wrecked: {
          target: 'fighting',
          actions: assign({ stage: ({ context }) => afterHit(context.stage) }),
        },
      },
    },
    cleared: {
      ...LULL,
      entry: ['ceaseFire', emit(cue('win'))],
      after: {
        cleared: {
          target: 'fighting',
          actions: ['nextWave', { type: 'checkpoint', params: { over: false } }],
        },
      },
    },
    ending: {
      ...LULL,
      entry: ['ceaseFire', emit(cue('loss')), { type: 'checkpoint', params: { over: true } }],
      after: { ending: 'over' },
    },
    over: {
      // The controls have gone, and will not report a key's release.
      entry: assign({ helm: LOOSE_HELM }),
      on: {
        start: {
          target: 'fighting',
          actions: { type: 'newGame', params: ({ event }) => event.chord },
        },
        leave: 'left',
      },
    },
    left: { type: 'final' },
  },
  output: ({ context }) => standingOf(context.stage),
});

export type InvadersActor = ActorRefFrom<typeof invadersMachine>;
