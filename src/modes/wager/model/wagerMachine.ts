import { assertEvent, assign, emit, setup, type ActorRefFrom } from 'xstate';
import { cue } from '../../../engine/cues';
import { seedRandom } from '../../../engine/random';
import { checkpoint, type ModeEmitted, type ModeInput } from '../../../engine/session';
import { judge, type Shape, type Throws } from '../../../rules/janken';
import { settle, tablePrice, takeStake, type WagerProgress } from './table';

/** Money is in coins. */
export interface WagerSetup {
  purse: number;
  price?: number;
}

export interface WagerResult {
  /** What the visit added to her purse; negative for a loss. */
  change: number;
  purse: number;
  bestPurse: number;
}

export interface WagerContext {
  startingPurse: number;
  price: number;
  progress: WagerProgress;
  /** The latest bet, if there has been one. */
  throws: Throws | null;
}

type WagerEvent = { type: 'bet'; shape: Shape } | { type: 'neverMind' };

export const THROW_TICKS = 50;
export const RESULT_TICKS = 150;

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
      return takeStake(context.progress, context.price, event.shape);
    }),
    // A reload in mid-throw must neither refund the stake nor lose the winnings.
    checkpointSettled: emit(({ context }) => checkpoint(settled(context))),
    payOut: assign({ progress: ({ context }) => settled(context) }),
    soundResult: emit(({ context: { throws } }) =>
      cue(throws && judge(throws) === 'win' ? 'payout' : 'loss'),
    ),
  },
  guards: {
    canPay: ({ context }) => context.progress.purse >= context.price,
  },
  delays: { throwTime: THROW_TICKS, resultTime: RESULT_TICKS },
}).createMachine({
  id: 'wager',
  context: ({ input: { setup: table, seed, resume } }) => ({
    startingPurse: table.purse,
    price: tablePrice(table.price),
    progress: resume ?? { purse: table.purse, bestPurse: table.purse, random: seedRandom(seed) },
    throws: null,
  }),
  initial: 'sizingUp',
  states: {
    sizingUp: { always: [{ guard: 'canPay', target: 'menu' }, { target: 'refusing' }] },
    menu: { on: { bet: 'staking', neverMind: 'parted' } },
    refusing: { on: { neverMind: 'parted' } },
    staking: {
      always: [
        { guard: 'canPay', target: 'throwing', actions: 'takeStake' },
        { target: 'refusing' },
      ],
    },
    throwing: {
      entry: [emit(cue('stake')), 'checkpointSettled'],
      after: { throwTime: 'result' },
    },
    result: {
      entry: ['payOut', emit(cue('result')), 'soundResult'],
      after: { resultTime: 'sizingUp' },
      on: { bet: 'staking', neverMind: 'parted' },
    },
    parted: { type: 'final' },
  },
  output: ({ context: { progress, startingPurse } }) => ({
    change: progress.purse - startingPurse,
    purse: progress.purse,
    bestPurse: progress.bestPurse,
  }),
});

export type WagerActor = ActorRefFrom<typeof wagerMachine>;
