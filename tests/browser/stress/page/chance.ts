import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export function createChance(seed) {
  const generator = xoroshiro128plus(seed);
  // Near seeds begin alike.
  generator.jump();
  const share = () => uniformFloat64(generator);
  const below = (limit) => Math.floor(share() * limit);
  const pick = (list) => list[below(list.length)];
  return {
    share,
    below,
    pick,
    seed: () => below(2 ** 32),
    /** One key of `weights`. */
    weighted: (weights) =>
      pick(Object.entries(weights).flatMap(([name, weight]) => Array(weight).fill(name))),
  };
}
