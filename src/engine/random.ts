import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** A source of numbers in [0, 1). */
export type Random = () => number;

/** A generator's state, as plain numbers that can be kept in a model. */
export type RandomState = readonly number[];

/** The generator is linear in its seed, so without this, close seeds would deal similar games. */
function scramble(seed: number): number {
  const once = Math.imul(seed ^ (seed >>> 16), 0x85eb_ca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2_ae35);
  return twice ^ (twice >>> 16);
}

export function seedRandom(seed: number): RandomState {
  const generator = xoroshiro128plus(scramble(seed));
  // A fresh state is mostly ones and zeros; the jump spreads the seed over all of it.
  generator.jump();
  return generator.getState();
}

/** Lends `roll` a random source, and returns its answer with the state to draw from next. */
export function draw<Value>(
  state: RandomState,
  roll: (random: Random) => Value,
): [Value, RandomState] {
  const generator = xoroshiro128plusFromState(state);
  const value = roll(() => uniformFloat64(generator));
  return [value, generator.getState()];
}
