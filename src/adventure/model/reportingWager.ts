import { sendParent } from 'xstate';
import { ledgerOf, settle } from '../../modes/wager/model/table';
import { wagerMachine } from '../../modes/wager/model/wagerMachine';

/** A gambler who tells the map how each game ends as soon as its stake is down. */
export const reportingWager = wagerMachine.provide({
  actions: {
    checkpointSettled: sendParent(({ context: { progress, price, throws } }) => {
      const settled = throws ? settle(progress, price, throws) : progress;
      return { type: 'wagered', purse: settled.purse, ledger: ledgerOf(settled) };
    }),
  },
});
