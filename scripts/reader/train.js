import { seedRandom, draw } from '../../src/engine/random';
import { shuffled } from '../../src/engine/shuffled';
import { SHAPES } from '../../src/rules/janken';
import { nudge, WEIGHT_COUNT } from '../../src/rules/mind-reader/forecast';
import { observe, readerWith } from '../../src/rules/mind-reader/reader';

const EPOCHS = 8;
const RATE = 0.1;
const SHRINKAGE = 0.2;
/** Keeps Adagrad's first steps small for weights that few rounds touch. */
const DAMPING = 100;
/** The opening rounds count double: there the prior is all that the reader has. */
const OPENING_ROUNDS = 30;

const filled = (value) => Array.from({ length: WEIGHT_COUNT }, () => value);

/** The gradient over one game. The reader learns as it does in play, so that the prior suits that. */
function slopeOver(game, prior) {
  const slope = filled(0);
  let reader = readerWith(prior);
  for (const [index, round] of game.entries()) {
    nudge(slope, reader.forecast, SHAPES.indexOf(round.player), index < OPENING_ROUNDS ? 2 : 1);
    reader = observe(reader, round);
  }
  return slope;
}

/** Fits the prior by Adagrad, a game to a step. The same games give the same weights. */
export function train(games) {
  const prior = filled(0);
  const squaredSteps = filled(DAMPING);
  for (let epoch = 0; epoch < EPOCHS; epoch += 1) {
    const rate = RATE * (1 - epoch / EPOCHS);
    const [order] = draw(seedRandom(epoch), (random) => shuffled(games, random));
    for (const game of order) {
      for (const [slot, slope] of slopeOver(game, prior).entries()) {
        const step = slope - SHRINKAGE * prior[slot];
        squaredSteps[slot] += step * step;
        prior[slot] += (rate * step) / Math.sqrt(squaredSteps[slot]);
      }
    }
  }
  return prior.map((weight) => Math.round(1000 * weight) / 1000);
}
