import { rounds } from '../../../rules/fields';
import type { Throws } from '../../../rules/janken';

/** The rounds of a match so far. */
export type MatchProgress = readonly Throws[];

export const matchProgress = rounds;
