import { assign, emit, enqueueActions, forwardTo, setup } from 'xstate';
import { cue, flushCues } from '../../../engine/cues';
import {
  checkpoint,
  type CheckpointEvent,
  type ModeEmitted,
  type ModeInput,
} from '../../../engine/game';
import { MAX_SEED } from '../../../engine/chance';
import { draw } from '../../../engine/random';
import { BadInput } from '../../../engine/session';
import { CURTAIN_TICKS } from '../../../engine/ticks';
import type { Shape } from '../../../rules/janken';
import { distance, type Point } from '../../../world/model/geometry';
import { HANDS_OFF, pressDirection, releaseDirection } from '../../../world/model/steering';
import { tileOf } from '../../../world/model/walker';
import { ledgerOf, wager, type WagerProgress, type WagerResult } from '../../wager';
import { checkpointOf, isCheckpointDue, resumeRun, type ErrandProgress } from './checkpoint';
import { obey } from './effects';
import type { SneakEvent } from './events';
import { payForWager, ping } from './hunt';
import { resultOf, type SneakResult } from './result';
import { startRun, type Run, type Spoken } from './run';
import type { Instruction } from './script';
import type { SneakSetup } from './setup';
import { step } from './step';
import { buyTea } from './teaSeller';
import type { Adjustment } from './tricks/adjust';
import { aim, lower, doTrick } from './tricks/aim';
import { canTake, rob } from './tricks/robbery';

/** The Arcade's checkpoint. It resumes at the start of the district. */
export interface SneakProgress {
  district: number;
  score: number;
}

type Input = ModeInput<SneakSetup, SneakProgress | ErrandProgress>;

interface SneakContext {
  setup: SneakSetup;
  seed: number;
  /** The district being played, or about to be. */
  chosen: number;
  run: Run;
  visits: number;
  visitSeed: number;
  /** The gambler's setup, with the ledger of the games so far. */
  table: NonNullable<SneakSetup['table']>;
  /** The player's purse during a visit, once the game in hand is paid. */
  purseAtTable: number | null;
  /** The rest of the opening, from the line on show. */
  unspoken: readonly Spoken[];
  /** An errand's last checkpoint. */
  saved: ErrandProgress | undefined;
}

/** The workshop's tools run script instructions with this. No seat of Sneak may send it. */
export interface ObeyEvent {
  type: 'obey';
  instruction: Instruction | Adjustment;
}

/** This pause shows the last hit or step, and lets a held key go, before the result covers it. */
export const ENDING_TICKS = 45;
export const SPEECH_TICKS = 250;

function freshRun(plan: SneakSetup, chosen: number, seed: number): Run {
  const district = plan.districts[chosen];
  if (!district) throw new BadInput(`The game's setup has no district ${chosen}.`);
  return startRun(district, plan.outfit, seed, plan);
}

function begin({ setup: plan, seed, resume }: Input): SneakContext {
  const chosen = resume && 'district' in resume ? resume.district : 0;
  const saved = resume && 'tick' in resume ? resume : undefined;
  const run = freshRun(plan, chosen, seed);
  return {
    setup: plan,
    seed,
    chosen,
    run: saved ? resumeRun(run, saved) : run,
    visits: 0,
    visitSeed: seed,
    table: { ...plan.table, ...saved?.ledger },
    purseAtTable: null,
    unspoken: plan.opening ?? [],
    saved,
  };
}

function isBeside({ player }: Run, someone: Point | null | undefined): boolean {
  return someone ? distance(tileOf(player), someone) < 2 : false;
}

function obeying({ event }: { event: ObeyEvent }): (run: Run) => Run {
  return (run) => obey(run, event.instruction);
}

function withShape(change: (run: Run, shape: Shape) => Run) {
  return ({ event }: { event: { shape: Shape } }): ((run: Run) => Run) =>
    (run) =>
      change(run, event.shape);
}

export const sneakMachine = setup({
  types: {
    input: {} as Input,
    context: {} as SneakContext,
    events: {} as SneakEvent | ObeyEvent | CheckpointEvent<WagerProgress>,
    emitted: {} as ModeEmitted<SneakProgress | ErrandProgress>,
    output: {} as SneakResult,
    children: {} as { gambler: 'gambler' },
  },
  actors: { gambler: wager.machine },
  actions: {
    apply: enqueueActions(({ context, enqueue }, change: (run: Run) => Run) => {
      enqueue.assign({ run: flushCues(change(context.run), enqueue.emit) });
    }),
    choose: assign({
      chosen: ({ context, event }) => (event.type === 'start' ? event.district : context.chosen),
    }),
    restart: assign({
      run: ({ context }) => freshRun(context.setup, context.chosen, context.seed),
    }),
    saveScore: enqueueActions(({ context: { setup: plan, chosen, run }, enqueue }) => {
      if (!plan.opening) enqueue.emit(checkpoint({ district: chosen, score: resultOf(run).score }));
    }),
    saveErrand: enqueueActions(({ context: { run, purseAtTable, table }, enqueue }) => {
      const purse = purseAtTable ?? run.purse;
      const saved = { ...checkpointOf(run), purse, ledger: ledgerOf(table) };
      enqueue.assign({ saved });
      enqueue.emit(checkpoint(saved));
    }),
    sitDown: assign(({ context: { run, visits } }) => {
      const [visitSeed, random] = draw(run.random, (roll) => Math.floor(roll() * MAX_SEED));
      const seated = { ...lower(run), random, steering: HANDS_OFF, wantsGambler: false };
      return { visits: visits + 1, visitSeed, run: seated };
    }),
    settleUp: assign(({ context: { run, table } }, visit: WagerResult) => ({
      run: { ...run, purse: run.purse + visit.change },
      table: { ...table, ...ledgerOf(visit) },
      purseAtTable: null,
    })),
    noteWager: assign(({ context: { run, table } }, game: WagerProgress) => ({
      run: payForWager(run),
      table: { ...table, ...ledgerOf(game) },
      purseAtTable: game.purse,
    })),
    reachForPouch: assign({
      run: ({ context }) => ({ ...context.run, steering: HANDS_OFF, wantsToRob: false }),
    }),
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
    wantsToRob: ({ context }) => context.run.wantsToRob,
    rivalHasIt: ({ context, event }) => event.type === 'rob' && canTake(context.run, event.shape),
    besideGambler: ({ context: { run } }) => isBeside(run, run.district.gambler),
    besideTeaSeller: ({ context: { run } }) => isBeside(run, run.district.teaSeller),
    hunting: ({ context }) => context.run.hunt !== null,
    oneAttempt: ({ context }) => context.setup.opening !== undefined,
    checkpointDue: ({ context: { setup: plan, run, purseAtTable, saved } }) =>
      plan.opening !== undefined && isCheckpointDue(run, purseAtTable ?? run.purse, saved),
    allSaid: ({ context }) => context.unspoken.length === 0,
    isOffered: ({ context, event }) =>
      event.type === 'start' && event.district < context.setup.districts.length,
    sameDistrict: ({ context, event }) =>
      event.type === 'start' && event.district === context.chosen,
  },
  delays: { tick: 1, curtain: CURTAIN_TICKS, endingTime: ENDING_TICKS, speechTime: SPEECH_TICKS },
}).createMachine({
  id: 'sneak',
  context: ({ input }) => begin(input),
  initial: 'district',
  states: {
    travelling: {
      tags: 'curtain',
      after: { curtain: { target: 'district.sneaking', actions: 'restart' } },
    },
    district: {
      entry: 'saveScore',
      // The inner states' own `always` go first, so only a settled state is saved.
      always: { guard: 'checkpointDue', actions: 'saveErrand' },
      initial: 'ready',
      states: {
        ready: {
          always: { guard: 'oneAttempt', target: 'talking' },
          on: {
            start: [
              { guard: 'sameDistrict', target: 'sneaking' },
              { guard: 'isOffered', target: '#sneak.travelling', actions: 'choose' },
            ],
          },
        },
        talking: {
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
            { guard: 'wantsToRob', target: 'robbing' },
          ],
          on: {
            press: { actions: 'steer' },
            release: { actions: 'steer' },
            talk: [
              { guard: 'besideGambler', target: 'gambling' },
              { guard: 'besideTeaSeller', actions: { type: 'apply', params: () => buyTea } },
            ],
            obey: { actions: { type: 'apply', params: obeying } },
            ping: { guard: 'hunting', actions: { type: 'apply', params: () => ping } },
            aim: { actions: { type: 'apply', params: withShape(aim) } },
            use: { actions: { type: 'apply', params: withShape(doTrick) } },
            lower: { actions: { type: 'apply', params: () => lower } },
          },
        },
        robbing: {
          entry: ['reachForPouch', emit(cue('aim'))],
          on: {
            rob: [
              {
                guard: 'rivalHasIt',
                target: 'sneaking',
                actions: { type: 'apply', params: withShape(rob) },
              },
              { actions: emit(cue('dud')) },
            ],
            neverMind: 'sneaking',
          },
        },
        gambling: {
          entry: ['sitDown', emit(cue('stake'))],
          on: {
            bet: { actions: forwardTo('gambler') },
            neverMind: { actions: forwardTo('gambler') },
            checkpoint: { actions: { type: 'noteWager', params: ({ event }) => event.progress } },
          },
          invoke: {
            id: 'gambler',
            src: 'gambler',
            input: ({ context }) => ({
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
            'saveScore',
            emit(({ context }) => cue(context.run.escaped ? 'fanfare' : 'loss')),
          ],
          after: {
            endingTime: [{ guard: 'oneAttempt', target: '#sneak.left' }, { target: 'over' }],
          },
        },
        over: {
          on: {
            start: { guard: 'isOffered', target: '#sneak.travelling', actions: 'choose' },
            leave: '#sneak.left',
          },
        },
      },
    },
    left: { type: 'final' },
  },
  output: ({ context }) => resultOf(context.run),
});
