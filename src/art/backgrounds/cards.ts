import meadow from './card-meadow.svg';
import street from './card-street.svg';

/** The ground of the Arcade's cards for games that are seen from above, in a background's frame. */
export const CARD_GROUNDS = { street, meadow } as const;
