import * as v from 'valibot';
import { assertEvent, assign, emit, enqueueActions, setup } from 'xstate';
import type { GamblerName } from '../../../art/opponents';
import { cue } from '../../../engine/cues';
import { event as eventOf } from '../../../engine/fields';
import { checkpoint, type ModeEmitted, type ModeInput } from '../../../engine/game';
import { seedRandom } from '../../../engine/random';
import { shape } from '../../../rules/fields';
import { judge, type Throws } from '../../../rules/janken';
import type { Habit } from './habits';
import type { Ledger } from './ledger';
import { canCoverWin, ledgerOf, settle, tablePrice, takeStake, type WagerProgress } from './table';

/** Money is in coins. */
export interface WagerSetup extends Ledger {
  purse: number;
  price?: number;
  /** A gambler without one throws at random. */
  habit?: Habit;
  /** The gambler's drawing, name and lines. The default is the toad. */
  look?: GamblerName;
}

/** Its `bank` and `recent` go into the setup of a later visit. */
export interface WagerResult extends Ledger {
  /** What the visit added to the player's purse; negative for a loss. */
  change: number;
  purse: number;
  bestPurse: number;
}

interface WagerContext {
  startingPurse: number;
  price: number;
  habit: Habit | undefined;
  look: GamblerName;
  progress: WagerProgress;
  /** The latest bet, if there has been one. */
  throws: Throws | null;
  /** True if the latest settled bet took the purse higher than it had been. */
  isNewPeak: boolean;
}

export const wagerEvents = v.variant('type', [eventOf('bet', { shape }), eventOf('neverMind')]);

export type WagerEvent = v.InferOutput<typeof wagerEvents>;

export const THROW_TICKS = 50;
export const RESULT_TICKS = 150;

function sitDown(table: WagerSetup, seed: number): WagerProgress {
  const { purse, habit } = table;
  const ledger = { ...(habit && { recent: [] }), ...ledgerOf(table) };
  return { purse, bestPurse: purse, random: seedRandom(seed), ...ledger };
}

function settled({ progress, price, throws }: WagerContext): WagerProgress {
  return throws ? settle(progress, price, throws) : progress;
}

export const wagerMachine = setup({
  types: {
    input: {} as ModeInput<WagerSetup, WagerProgress>,
    context: {} as WagerContext,
    events: {} as WagerEvent,
    emitted: {} as ModeEmitted<WagerProgress>,
    output: {} as WagerResult,
  },
  actions: {
    takeStake: assign(({ context, event }) => {
      assertEvent(event, 'bet');
      return takeStake(context.progress, context.price, event.shape, context.habit);
    }),
    // A reload in mid-throw must neither refund the stake nor lose the winnings.
    checkpointSettled: emit(({ context }) => checkpoint(settled(context))),
    payOut: assign(({ context }) => {
      const progress = settled(context);
      // A gambler with a bank shows it in place of the player's peak.
      const isNewPeak =
        progress.bank === undefined && progress.bestPurse > context.progress.bestPurse;
      return { progress, isNewPeak };
    }),
    soundResult: emit(({ context: { throws } }) =>
      cue(throws && judge(throws) === 'win' ? 'payout' : 'loss'),
    ),
    soundPeak: enqueueActions(({ context, enqueue }) => {
      if (context.isNewPeak) enqueue.emit(cue('win'));
    }),
    // The fanfare is not repeated when the player comes back to a closed table.
    soundBankBroken: enqueueActions(({ context, enqueue }) => {
      if (context.throws) enqueue.emit(cue('fanfare'));
    }),
  },
  guards: {
    isBroke: ({ context }) => !canCoverWin(context.progress, context.price),
    canPay: ({ context }) => context.progress.purse >= context.price,
  },
  delays: { throwTime: THROW_TICKS, resultTime: RESULT_TICKS },
}).createMachine({
  id: 'wager',
  context: ({ input: { setup: table, seed, resume } }) => ({
    startingPurse: table.purse,
    price: tablePrice(table.price),
    habit: table.habit,
    look: table.look ?? 'gambler',
    progress: resume ?? sitDown(table, seed),
    throws: null,
    isNewPeak: false,
  }),
  initial: 'sizingUp',
  states: {
    sizingUp: {
      always: [
        { guard: 'isBroke', target: 'broke' },
        { guard: 'canPay', target: 'menu' },
        { target: 'refusing' },
      ],
    },
    menu: { on: { bet: 'staking', neverMind: 'parted' } },
    refusing: { entry: emit(cue('jam')), on: { neverMind: 'parted' } },
    broke: { entry: 'soundBankBroken', on: { neverMind: 'parted' } },
    staking: {
      always: [
        { guard: 'isBroke', target: 'broke' },
        { guard: 'canPay', target: 'throwing', actions: 'takeStake' },
        { target: 'refusing' },
      ],
    },
    throwing: {
      entry: [emit(cue('stake')), 'checkpointSettled'],
      after: { throwTime: 'result' },
    },
    result: {
      entry: ['payOut', emit(cue('result')), 'soundResult', 'soundPeak'],
      after: { resultTime: 'sizingUp' },
      on: { bet: 'staking', neverMind: 'parted' },
    },
    parted: { type: 'final' },
  },
  output: ({ context: { progress, startingPurse } }) => ({
    change: progress.purse - startingPurse,
    purse: progress.purse,
    bestPurse: progress.bestPurse,
    ...ledgerOf(progress),
  }),
});
