import { CHARMS } from './table';

export type { CharmId } from '../../../art/props/charms';

/**
 * The title page checks saves against this list. The build replaces this file by its value, so that
 * the title does not load the table.
 */
export const CHARM_IDS = CHARMS.map(({ id }) => id);
