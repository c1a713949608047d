import {
  assign,
  emit,
  enqueueActions,
  fromPromise,
  setup,
  type ActorRefFrom,
  type AnyActorLogic,
} from 'xstate';
import { cue } from '../../../engine/cues';
import type { Direction } from '../../../engine/directions';
import { draw, MAX_SEED } from '../../../engine/random';
import { checkpoint, type ModeEmitted, type ModeInput } from '../../../engine/session';
import { CURTAIN_TICKS } from '../../../engine/ticks';
import { hudMachine, type Readings } from '../../../hud/model/hudMachine';
import { distance } from '../../../world/model/geometry';
import { HANDS_OFF, pressDirection, releaseDirection } from '../../../world/model/steering';
import { tileOf } from '../../../world/model/walker';
import type { District } from './district';
import { resultOf, type SneakResult } from './result';
import { coverIn, startRun, type Outfit, type Run } from './run';
import { step } from './step';

export interface SneakSetup {
  districts: readonly [District, ...District[]];
  outfit: Outfit;
}

/** A reload goes back to the start of the district. */
export interface SneakProgress {
  district: number;
  score: number;
}

interface SneakContext {
  setup: SneakSetup;
  seed: number;
  /** The district being played, or about to be. */
  chosen: number;
  run: Run;
  visitSeed: number;
}

export type SneakEvent =
  | { type: 'start'; district: number }
  | { type: 'press' | 'release'; direction: Direction }
  | { type: 'talk' }
  | { type: 'leave' };

/** Lets the last hit or step be seen, and a held key be let go, before the result covers it. */
export const ENDING_TICKS = 45;

function freshRun({ districts, outfit }: SneakSetup, chosen: number, seed: number): Run {
  return startRun(districts[chosen] ?? districts[0], outfit, seed);
}

function readingsOf(run: Run): Readings {
  return { ...run.health, cover: coverIn(run) };
}

export const sneakMachine = setup({
  types: {
    input: {} as ModeInput<SneakSetup, SneakProgress>,
    context: {} as SneakContext,
    events: {} as SneakEvent,
    emitted: {} as ModeEmitted<SneakProgress>,
    output: {} as SneakResult,
    children: {} as { hud: 'hud'; gambler: 'gambler' },
  },
  actors: {
    hud: hudMachine,
    // The app provides a mode that takes `{ purse }` and ends with a `change` of coins.
    gambler: fromPromise(() => Promise.resolve({ change: 0 })) as AnyActorLogic,
  },
  actions: {
    step: enqueueActions(({ context: { run: before }, enqueue }) => {
      const run = step(before);
      enqueue.assign({ run });
      for (const name of run.cues) enqueue.emit(cue(name));
      if (run.health !== before.health || run.variables !== before.variables) {
        enqueue.sendTo('hud', { type: 'read', ...readingsOf(run) });
      }
      if (run.hudShown !== before.hudShown) {
        enqueue.sendTo('hud', { type: run.hudShown ? 'show' : 'hide' });
      }
    }),
    choose: assign({
      chosen: ({ context, event }) => (event.type === 'start' ? event.district : context.chosen),
    }),
    restart: assign({
      run: ({ context }) => freshRun(context.setup, context.chosen, context.seed),
    }),
    checkpoint: emit(({ context: { chosen, run } }) =>
      checkpoint({ district: chosen, score: resultOf(run).score }),
    ),
    sitDown: assign(({ context: { run } }) => {
      const [visitSeed, random] = draw(run.random, (roll) => Math.floor(roll() * MAX_SEED));
      return { visitSeed, run: { ...run, random, steering: HANDS_OFF, wantsGambler: false } };
    }),
    settleUp: assign(({ context: { run } }, { change }: { change: number }) => ({
      run: { ...run, purse: run.purse + change },
    })),
  },
  guards: {
    ended: ({ context: { run } }) => run.escaped || run.health.dead,
    wantsGambler: ({ context }) => context.run.wantsGambler,
    besideGambler: ({ context: { run } }) =>
      run.district.gambler !== null && distance(tileOf(run.player), run.district.gambler) < 2,
    sameDistrict: ({ context, event }) =>
      event.type === 'start' && event.district === context.chosen,
  },
  delays: { tick: 1, curtain: CURTAIN_TICKS, endingTime: ENDING_TICKS },
}).createMachine({
  id: 'sneak',
  context: ({ input: { setup: plan, seed, resume } }) => {
    const chosen = resume?.district ?? 0;
    return { setup: plan, seed, chosen, run: freshRun(plan, chosen, seed), visitSeed: seed };
  },
  initial: 'district',
  states: {
    travelling: { after: { curtain: { target: 'district.sneaking', actions: 'restart' } } },
    district: {
      entry: 'checkpoint',
      invoke: { id: 'hud', src: 'hud', input: ({ context }) => readingsOf(context.run) },
      initial: 'ready',
      states: {
        ready: {
          on: {
            start: [
              { guard: 'sameDistrict', target: 'sneaking' },
              { target: '#sneak.travelling', actions: 'choose' },
            ],
          },
        },
        sneaking: {
          after: { tick: { target: 'sneaking', reenter: true, actions: 'step' } },
          always: [
            { guard: 'ended', target: 'ending' },
            { guard: 'wantsGambler', target: 'gambling' },
          ],
          on: {
            press: {
              actions: assign(({ context: { run }, event }) => ({
                run: { ...run, steering: pressDirection(run.steering, event.direction) },
              })),
            },
            release: {
              actions: assign(({ context: { run }, event }) => ({
                run: { ...run, steering: releaseDirection(run.steering, event.direction) },
              })),
            },
            talk: { guard: 'besideGambler', target: 'gambling' },
          },
        },
        gambling: {
          entry: ['sitDown', emit(cue('stake'))],
          invoke: {
            id: 'gambler',
            src: 'gambler',
            input: ({ context }: { context: SneakContext }) => ({
              setup: { purse: context.run.purse },
              seed: context.visitSeed,
            }),
            onDone: {
              target: 'sneaking',
              actions: { type: 'settleUp', params: ({ event }) => event.output },
            },
          },
        },
        ending: {
          entry: [
            'checkpoint',
            emit(({ context }) => cue(context.run.escaped ? 'fanfare' : 'loss')),
          ],
          after: { endingTime: 'over' },
        },
        over: {
          on: { start: { target: '#sneak.travelling', actions: 'choose' }, leave: '#sneak.left' },
        },
      },
    },
    left: { type: 'final' },
  },
  output: ({ context }) => resultOf(context.run),
});

export type SneakActor = ActorRefFrom<typeof sneakMachine>;
