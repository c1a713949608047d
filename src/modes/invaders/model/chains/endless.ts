import { setBattlefield, type Standing } from '../arena';
import type { ChainArena } from './chainArena';
import { CHAIN_TUNING } from './chainTuning';
import { deal } from './deal';
import type { ChainDeeds } from './fields';
import { GARDEN, GREAT_PHASES, HARBOUR, TOWER, type Pool } from './formations';
import { setChainArena } from './muster';

/** What carries over between waves of the Arcade's Chains, besides the `Standing`. */
export interface Endless {
  seed: number;
  deeds: ChainDeeds;
}

/** The waves cycle through these. Each is the formations of a district, or the great spirit. */
const ROUND: readonly (readonly Pool[])[] = [HARBOUR, GARDEN, TOWER, GREAT_PHASES];
const EXTRAS_PER_ROUND = 3;
const MOST_EXTRAS = 9;

/** Tokens are caught for their points here. The pouch is emptied for each wave, so they keep falling. */
const EMPTY_POUCH = { rock: 0, paper: 0, scissors: 0 };

export function endlessArena(
  standing: Standing,
  { seed, deeds }: Endless,
  harmless: boolean | undefined,
): ChainArena {
  const past = standing.wave - 1;
  const extras = Math.min(MOST_EXTRAS, Math.floor(past / ROUND.length) * EXTRAS_PER_ROUND);
  return setChainArena(setBattlefield({ ...CHAIN_TUNING, harmless }, false, standing), {
    seed,
    formations: deal(ROUND[past % ROUND.length] ?? HARBOUR, extras, seed + past),
    rules: { diagonal: false, ties: [] },
    pouch: EMPTY_POUCH,
    deeds,
  });
}
