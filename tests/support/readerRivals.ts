import { draw, seedRandom } from '../../src/engine/random';
import { judge, randomShape, SHAPES } from '../../src/rules/janken';
import { choose, observe } from '../../src/rules/mind-reader/reader';
import { BEATS, LOSES_TO } from './rivals';

const READER_RESULTS = { win: -1, draw: 0, loss: 1 };

/** Plays a live game. A rival sees the finished rounds and the reader itself, but not its roll. */
export function play(fresh, rival, length, seed) {
  return draw(seedRandom(seed), (roll) => {
    const rounds = [];
    let reader = fresh;
    while (rounds.length < length) {
      const round = { player: rival({ rounds, reader, roll }), opponent: choose(reader, roll) };
      rounds.push(round);
      reader = observe(reader, round);
    }
    return { reader, rounds, results: rounds.map((round) => READER_RESULTS[judge(round)]) };
  })[0];
}

export const random = ({ roll }) => randomShape(roll);

function afterLast(rule) {
  return ({ rounds, roll }) => (rounds.length > 0 ? rule(rounds.at(-1), roll) : randomShape(roll));
}

export const rules = {
  'copy-last': afterLast(({ opponent }) => opponent),
  'beat-last': afterLast(({ opponent }) => BEATS[opponent]),
  'win-stay-lose-shift': afterLast((last) =>
    judge(last) === 'win' ? last.player : BEATS[last.player],
  ),
  'win-stay-lose-shift backwards': afterLast((last) =>
    judge(last) === 'win' ? last.player : LOSES_TO[last.player],
  ),
};

function sequences(length) {
  if (length === 0) return [[]];
  return sequences(length - 1).flatMap((start) => SHAPES.map((shape) => [...start, shape]));
}

/** A rival for every sequence of this many shapes. */
export function cycles(period) {
  return sequences(period).map(
    (shapes) =>
      ({ rounds }) =>
        shapes[rounds.length % period],
  );
}

const likeliest = ({ odds }) => SHAPES[odds.indexOf(Math.max(...odds))];

export const exploiters = {
  'counters its likeliest throw': ({ reader }) => BEATS[likeliest(reader)],
  'feeds it when wary, counters it when bold': ({ reader }) =>
    (Math.max(...reader.odds) > 0.8 ? BEATS : LOSES_TO)[likeliest(reader)],
};
