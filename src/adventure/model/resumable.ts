import { createMachine, sendParent } from 'xstate';
import { mindAfter, openingMind, type MatchSetup } from '../../modes/duel/model/match';
import { matchMachine, type MatchContext } from '../../modes/duel/model/matchMachine';
import { ledgerOf, settle } from '../../modes/wager/model/table';
import { wagerMachine } from '../../modes/wager/model/wagerMachine';
import type { Throws } from '../../rules/janken';

/** A gambler who tells the map how each game ends as soon as its stake is down. */
export const reportingWager = wagerMachine.provide({
  actions: {
    checkpointSettled: sendParent(({ context: { progress, price, throws } }) => {
      const settled = throws ? settle(progress, price, throws) : progress;
      return { type: 'wagered', purse: settled.purse, ledger: ledgerOf(settled) };
    }),
  },
});

export interface ResumedMatch extends MatchSetup {
  /** The rounds before an interruption. */
  played?: readonly Throws[];
}

/** The rival thinks through the same rounds again, and so comes to the same next throw. */
function afterPlayed({ input }: { input: { setup: ResumedMatch; seed: number } }): MatchContext {
  const { setup, seed } = input;
  const { played: rounds = [], health } = setup;
  const mind = rounds.reduce(
    (was, round) => mindAfter(setup, was, round),
    openingMind(setup, seed),
  );
  return { setup, mind, shown: null, rounds, health };
}

/** A match that may start at any undecided score. */
export const resumableMatch = createMachine(
  { ...matchMachine.config, context: afterPlayed } as never,
  matchMachine.implementations as never,
) as unknown as typeof matchMachine;
