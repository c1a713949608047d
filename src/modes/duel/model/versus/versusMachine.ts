import * as v from 'valibot';
import { assertEvent, assign, emit, setup } from 'xstate';
import { cue, type CueEvent } from '../../../../engine/cues';
import { count, event as eventOf } from '../../../../engine/fields';
import type { ModeInput, Stamped } from '../../../../engine/game';
import { msToTicks, TICKS_PER_SECOND } from '../../../../engine/ticks';
import { shape } from '../../../../rules/fields';
import type { Throws } from '../../../../rules/janken';
import { OUTCOME_TICKS, READY_TICKS, REVEAL_TICKS } from '../roundMachine';
import { mayThrow, type Side, type Table } from '../table';
import {
  openingPicks,
  openingTable,
  otherThan,
  sideOf,
  SIDES,
  tableAfter,
  verdictAt,
  type Verdict,
  type VersusResult,
  type VersusSetup,
} from './versus';

/** A move names the shake that it is meant for, so that a late one cannot fall into the next. */
const move = { shake: count, shape };

export const versusEvents = v.variant('type', [
  eventOf('pick', move),
  // Both of these lock in: the first by hand, and the second at the player's own deadline.
  eventOf('throw', move),
  eventOf('timeUp', move),
  eventOf('gone'),
  eventOf('back'),
  eventOf('abandon'),
]);

export type VersusEvent = v.InferOutput<typeof versusEvents>;

/** Covers 200 ms for the news of a shake to reach a page, 200 ms back, and the wait for a frame. */
export const GRACE_TICKS = 30;

/** A match waits for a player this many times, so that dropping cannot put off a loss for ever. */
export const MOST_WAITS = 10;

interface VersusContext {
  setup: VersusSetup;
  seed: number;
  table: Table;
  /** The score until the hands that are out have been judged. */
  winsBefore: Table['wins'];
  /** Rises with each round, and each time that one begins again. */
  shake: number;
  ticksUsed: number;
  /** Each is a secret until the hands are out. */
  picks: Throws;
  locked: Record<Side, boolean>;
  /** Whether anyone has done anything in this round. It too would give a pick away. */
  isTouched: boolean;
  idleRounds: number;
  /** Those for whom the match waits. */
  away: Record<Side, boolean>;
  waits: Record<Side, number>;
  verdict: Verdict | null;
}

const NEITHER = { player: false, opponent: false };

/** Two people play timed rounds to two wins. No cue depends on a pick. */
export const versusMachine = setup({
  types: {
    input: {} as ModeInput<VersusSetup, never>,
    context: {} as VersusContext,
    events: {} as Stamped<VersusEvent>,
    emitted: {} as CueEvent,
    output: {} as VersusResult,
  },
  actions: {
    pick: assign(({ context: { picks, isTouched }, event }) => {
      assertEvent(event, ['pick', 'throw', 'timeUp']);
      return {
        picks: { ...picks, [sideOf(event.seat)]: event.shape },
        isTouched: isTouched || event.type !== 'timeUp',
      };
    }),
    lock: assign({
      locked: ({ context, event }) => ({ ...context.locked, [sideOf(event.seat)]: true }),
    }),
    countTick: assign({ ticksUsed: ({ context }) => context.ticksUsed + 1 }),
    leave: assign(({ context: { away, waits }, event }) => {
      const side = sideOf(event.seat);
      return { away: { ...away, [side]: true }, waits: { ...waits, [side]: waits[side] + 1 } };
    }),
    return: assign({
      away: ({ context, event }) => ({ ...context.away, [sideOf(event.seat)]: false }),
    }),
    // Whoever stayed may think again too. Whoever dropped cannot take a throw back.
    freeStayer: assign({
      locked: ({ context: { locked, away } }) => ({
        player: locked.player && away.player,
        opponent: locked.opponent && away.opponent,
      }),
    }),
    nextShake: assign({ shake: ({ context }) => context.shake + 1, ticksUsed: 0 }),
    nextRound: assign(({ context }) => ({
      picks: openingPicks(context.table),
      locked: NEITHER,
      isTouched: false,
    })),
    // A round counts once the hands are out, whatever happens to a connection after that.
    record: assign(({ context }) => {
      const table = tableAfter(context.setup, context.table, context.picks);
      const idleRounds = context.isTouched ? 0 : context.idleRounds + 1;
      const winsBefore = context.table.wins;
      return { table, winsBefore, idleRounds, verdict: verdictAt(table, idleRounds) };
    }),
    forfeit: assign({
      verdict: ({ event }) => ({ winner: otherThan(sideOf(event.seat)), by: 'forfeit' as const }),
    }),
  },
  guards: {
    isOpen: ({ context, event }) => {
      if (event.type !== 'pick' && event.type !== 'throw' && event.type !== 'timeUp') return false;
      const side = sideOf(event.seat);
      const isInTime = event.shake === context.shake && !context.locked[side];
      return isInTime && mayThrow(context.table, side, event.shape);
    },
    isWaitedFor: ({ context, event }) => {
      const side = sideOf(event.seat);
      return !context.away[side] && context.waits[side] < MOST_WAITS;
    },
    someoneIsAway: ({ context }) => SIDES.some((side) => context.away[side]),
    bothAreHere: ({ context }) => SIDES.every((side) => !context.away[side]),
    bothAreLocked: ({ context }) => SIDES.every((side) => context.locked[side]),
    decided: ({ context }) => context.verdict !== null,
    undecided: ({ context }) => context.verdict === null,
  },
  delays: {
    tick: 1,
    beat: TICKS_PER_SECOND,
    readyTime: READY_TICKS,
    shakeAndGrace: ({ context }) => msToTicks(context.setup.shakeMs) + GRACE_TICKS,
    revealTime: REVEAL_TICKS,
    outcomeTime: OUTCOME_TICKS,
  },
}).createMachine({
  id: 'versus',
  context: ({ input }) => {
    const table = openingTable(input.setup, input.seed);
    return {
      setup: input.setup,
      seed: input.seed,
      table,
      winsBefore: table.wins,
      shake: 1,
      ticksUsed: 0,
      picks: openingPicks(table),
      locked: NEITHER,
      isTouched: false,
      idleRounds: 0,
      away: NEITHER,
      waits: { player: 0, opponent: 0 },
      verdict: null,
    };
  },
  on: {
    gone: { guard: 'isWaitedFor', actions: 'leave' },
    back: { actions: 'return' },
    abandon: { guard: 'undecided', target: '.over', actions: 'forfeit' },
  },
  initial: 'choosing',
  states: {
    choosing: {
      always: { guard: 'someoneIsAway', target: 'waiting' },
      on: { pick: { guard: 'isOpen', actions: 'pick' } },
      initial: 'three',
      states: {
        three: { entry: emit(cue('count')), after: { beat: 'two' } },
        two: { entry: emit(cue('count')), after: { beat: 'one' } },
        one: { entry: emit(cue('count')), after: { beat: 'shake' } },
        ready: { entry: emit(cue('count')), after: { readyTime: 'shake' } },
        shake: {
          entry: emit(cue('go')),
          always: { guard: 'bothAreLocked', target: '#versus.reveal' },
          after: { shakeAndGrace: '#versus.reveal' },
          on: {
            throw: { guard: 'isOpen', actions: ['pick', 'lock'] },
            timeUp: { guard: 'isOpen', actions: ['pick', 'lock'] },
          },
          initial: 'counting',
          states: {
            counting: {
              after: { tick: { target: 'counting', reenter: true, actions: 'countTick' } },
            },
          },
        },
      },
    },
    waiting: {
      entry: 'freeStayer',
      always: { guard: 'bothAreHere', target: 'choosing', actions: 'nextShake' },
      // A pick may have been on its way.
      on: { pick: { guard: 'isOpen', actions: 'pick' } },
    },
    reveal: { entry: [emit(cue('result')), 'record'], after: { revealTime: 'outcome' } },
    outcome: {
      after: {
        outcomeTime: [
          { guard: 'decided', target: 'over' },
          { guard: 'someoneIsAway', target: 'waiting', actions: ['nextRound', 'nextShake'] },
          { target: 'choosing.ready', actions: ['nextRound', 'nextShake'] },
        ],
      },
    },
    over: { type: 'final' },
  },
  output: ({ context }) => ({
    winner: context.verdict?.winner ?? null,
    by: context.verdict?.by ?? 'wins',
    names: context.setup.names,
    wins: context.table.wins,
  }),
});
