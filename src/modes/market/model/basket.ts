import * as v from 'valibot';
import { count, listOf, whole } from '../../../engine/fields';
import { pouch } from '../../../rules/fields';
import { MAX_HP } from '../../../rules/health';
import type { CharmId } from '../../../art/props/charms';

// The title page loads this file with the adventure's save, so it imports none of the rules.

/** What the player holds at the market, and has done there. */
export const basket = v.object({
  hp: whole(0, MAX_HP),
  purse: count,
  pouch,
  clues: v.picklist([0, 1, 2]),
  hadTea: v.optional(v.boolean()),
  /** The charm that the player has bought. The adventure's save checks that there is such a charm. */
  perk: v.optional(v.custom<CharmId>((id) => typeof id === 'string')),
  /** The indexes of the wares that have been bought. */
  sold: listOf(count),
  /** How many games have been played with the gambler. */
  bets: count,
});

export type Basket = v.InferOutput<typeof basket>;
