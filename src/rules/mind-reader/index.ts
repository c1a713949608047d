import { readerWith, type Reader } from './reader';
import prior from './weights.json';

export { choose, observe, type Reader } from './reader';

/** A reader that knows what people tend to do, and nothing yet of this player. */
export function createReader(): Reader {
  return readerWith(prior);
}
