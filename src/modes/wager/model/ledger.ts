import * as v from 'valibot';
import { count } from '../../../engine/fields';
import { rounds } from '../../../rules/fields';

/** What a gambler keeps from one visit to the next. */
export const ledger = v.object({
  /** The gambler's own purse, in coins. A gambler without one can always pay. */
  bank: v.exactOptional(count),
  /** The last games, oldest first. Only a gambler with a habit keeps them. */
  recent: v.exactOptional(rounds),
});

export type Ledger = v.InferOutput<typeof ledger>;
