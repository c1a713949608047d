import { CHARM_IDS } from './charms/ids';
import { LATEST_EDITION } from '../streets/sheets';
import type { Journey } from './journey';

/** A run keeps the edition that it began with, so a later one changes no save or replay. */
export const LATEST = {
  blocks: LATEST_EDITION,
  charms: CHARM_IDS.length,
  stopsAtHints: true,
} satisfies Journey['edition'];
