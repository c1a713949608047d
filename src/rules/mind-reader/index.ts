import { readerWith, type Reader } from './reader';
import people1 from './weights.json' with { type: 'json' };

export { choose, observe, type Reader } from './reader';

/** Replays name their weights, so a released set is never edited. A better one gets a new id. */
const RELEASED = { 'people-1': people1 };

export type WeightsId = keyof typeof RELEASED;

export const WEIGHTS_IDS = Object.keys(RELEASED) as WeightsId[];
export const DEFAULT_WEIGHTS: WeightsId = 'people-1';

/** A reader that knows what people tend to do, and nothing yet of this player. */
export function createReader(weights: WeightsId = DEFAULT_WEIGHTS): Reader {
  return readerWith(RELEASED[weights]);
}
