import { CHARM_IDS } from './charms/ids';
import { LATEST_EDITION } from '../streets/sheets';
import type { Journey } from './journey';

/** A run keeps the blocks and charms that it began with, so later ones change no save or replay. */
export const LATEST: Journey['edition'] = { blocks: LATEST_EDITION, charms: CHARM_IDS.length };
