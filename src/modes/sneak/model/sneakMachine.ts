import {
  assign,
  emit,
  enqueueActions,
  fromPromise,
  sendTo,
  setup,
  type ActorRefFrom,
  type AnyActorLogic,
} from 'xstate';
import { cue } from '../../../engine/cues';
import type { Direction } from '../../../engine/directions';
import { draw, MAX_SEED } from '../../../engine/random';
import { checkpoint, type ModeEmitted, type ModeInput } from '../../../engine/game';
import { CURTAIN_TICKS } from '../../../engine/ticks';
import { hudMachine, type Readings } from '../../../hud/model/hudMachine';
import { distance, type Point } from '../../../world/model/geometry';
import { HANDS_OFF, pressDirection, releaseDirection } from '../../../world/model/steering';
import { tileOf } from '../../../world/model/walker';
import type { District } from './district';
import { obey } from './effects';
import { payForWager, ping } from './hunt';
import { resultOf, type SneakResult } from './result';
import { coverIn, startRun, type Outfit, type Run, type Spoken, type Terms } from './run';
import type { Instruction } from './script';
import { step } from './step';
import { buyTea } from './teaSeller';
import { followTrail, type Trail } from './checkpoint';

export interface SneakSetup extends Terms {
  districts: readonly [District, ...District[]];
  outfit: Outfit;
  /** Makes it one attempt with no menus, which opens with these lines and ends by itself. */
  opening?: readonly Spoken[];
  /** More of the gambler's setup. What he ends a visit with is added to it for the next. */
  table?: object;
  /** Where an interrupted attempt had got to. */
  trail?: Trail | undefined;
}

/** A reload goes back to the start of the district. */
export interface SneakProgress {
  district: number;
  score: number;
}

export interface SneakContext {
  setup: SneakSetup;
  seed: number;
  /** The district being played, or about to be. */
  chosen: number;
  run: Run;
  visitSeed: number;
  table: object;
  /** Her purse at the table, once the game in hand is paid. */
  purseAtTable: number | null;
  /** The rest of the opening, from the line on show. */
  unspoken: readonly Spoken[];
}

export type SneakEvent =
  | { type: 'start'; district: number }
  | { type: 'press' | 'release'; direction: Direction }
  | { type: 'obey'; instruction: Instruction }
  | { type: 'wagered'; purse: number; ledger: object }
  | { type: 'talk' | 'skip' | 'ping' | 'leave' };

/** Lets the last hit or step be seen, and a held key be let go, before the result covers it. */
export const ENDING_TICKS = 45;
export const SPEECH_TICKS = 250;

function freshRun(plan: SneakSetup, chosen: number, seed: number): Run {
  const run = startRun(plan.districts[chosen] ?? plan.districts[0], plan.outfit, seed, plan);
  return plan.trail ? followTrail(run, plan.trail) : run;
}

function isBeside({ player }: Run, someone: Point | null | undefined): boolean {
  return someone ? distance(tileOf(player), someone) < 2 : false;
}

function obeying({ event }: { event: { instruction: Instruction } }): (run: Run) => Run {
  return (run) => obey(run, event.instruction);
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
    /** Changes the run, and lets the speakers and the HUD know. */
    apply: enqueueActions(({ context: { run: before }, enqueue }, change: (run: Run) => Run) => {
      const run = change(before.cues.length > 0 ? { ...before, cues: [] } : before);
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
    settleUp: assign(({ context: { run, table } }, visit: { change: number }) => ({
      run: { ...run, purse: run.purse + visit.change },
      table: { ...table, ...visit },
      purseAtTable: null,
    })),
    noteWager: assign(({ context: { run, table } }, game: { purse: number; ledger: object }) => ({
      run: payForWager(run),
      table: { ...table, ...game.ledger },
      purseAtTable: game.purse,
    })),
    nextLine: assign({ unspoken: ({ context }) => context.unspoken.slice(1) }),
    steer: assign(({ context: { run }, event }) => {
      if (event.type !== 'press' && event.type !== 'release') return {};
      const change = event.type === 'press' ? pressDirection : releaseDirection;
      return { run: { ...run, steering: change(run.steering, event.direction) } };
    }),
  },
  guards: {
    ended: ({ context: { run } }) => run.escaped || run.health.dead,
    wantsGambler: ({ context }) => context.run.wantsGambler,
    besideGambler: ({ context: { run } }) => isBeside(run, run.district.gambler),
    besideTeaSeller: ({ context: { run } }) => isBeside(run, run.district.teaSeller),
    hunting: ({ context }) => context.run.hunt !== null,
    oneAttempt: ({ context }) => context.setup.opening !== undefined,
    allSaid: ({ context }) => context.unspoken.length === 0,
    sameDistrict: ({ context, event }) =>
      event.type === 'start' && event.district === context.chosen,
  },
  delays: { tick: 1, curtain: CURTAIN_TICKS, endingTime: ENDING_TICKS, speechTime: SPEECH_TICKS },
}).createMachine({
  id: 'sneak',
  context: ({ input: { setup: plan, seed, resume } }) => {
    const chosen = resume?.district ?? 0;
    const { table = {}, opening: unspoken = [] } = plan;
    const run = freshRun(plan, chosen, seed);
    return { setup: plan, seed, chosen, run, visitSeed: seed, table, purseAtTable: null, unspoken };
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
          always: { guard: 'oneAttempt', target: 'talking' },
          on: {
            start: [
              { guard: 'sameDistrict', target: 'sneaking' },
              { target: '#sneak.travelling', actions: 'choose' },
            ],
          },
        },
        talking: {
          entry: sendTo('hud', { type: 'hide' }),
          exit: sendTo('hud', { type: 'show' }),
          always: { guard: 'allSaid', target: 'sneaking' },
          on: { skip: 'sneaking', press: { target: 'sneaking', actions: 'steer' } },
          initial: 'line',
          states: {
            line: {
              after: { speechTime: { target: 'line', reenter: true, actions: 'nextLine' } },
              on: { talk: { target: 'line', reenter: true, actions: 'nextLine' } },
            },
          },
        },
        sneaking: {
          after: {
            tick: {
              target: 'sneaking',
              reenter: true,
              actions: { type: 'apply', params: () => step },
            },
          },
          always: [
            { guard: 'ended', target: 'ending' },
            { guard: 'wantsGambler', target: 'gambling' },
          ],
          on: {
            press: { actions: 'steer' },
            release: { actions: 'steer' },
            talk: [
              { guard: 'besideGambler', target: 'gambling' },
              { guard: 'besideTeaSeller', actions: { type: 'apply', params: () => buyTea } },
            ],
            obey: {
              actions: { type: 'apply', params: obeying },
            },
            ping: { guard: 'hunting', actions: { type: 'apply', params: () => ping } },
          },
        },
        gambling: {
          entry: ['sitDown', emit(cue('stake'))],
          on: { wagered: { actions: { type: 'noteWager', params: ({ event }) => event } } },
          invoke: {
            id: 'gambler',
            src: 'gambler',
            input: ({ context }: { context: SneakContext }) => ({
              setup: { ...context.table, purse: context.run.purse },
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
          after: {
            endingTime: [{ guard: 'oneAttempt', target: '#sneak.left' }, { target: 'over' }],
          },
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
