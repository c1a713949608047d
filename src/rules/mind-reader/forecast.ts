import { INSTINCT_ROWS, instincts } from './instincts';
import type { Memory } from './memory';
import { PRECEDENT_COUNT, precedents } from './precedents';
import { at, dot, shares, trio, wrap, type Trio } from './trio';

/** Votes on the player's next shape, and which weight says how far to believe them. */
interface Evidence {
  slot: number;
  votes: Trio;
}

export interface Forecast {
  evidence: readonly Evidence[];
  /** How likely the player is to throw each shape. */
  chances: Trio;
}

export type Weights = readonly number[];

export const WEIGHT_COUNT = PRECEDENT_COUNT + 3 * INSTINCT_ROWS;

/**
 * The weight of an instinct's vote. It is under 1, so instincts learn more slowly than precedents.
 */
const INSTINCT_VOTE = 0.5;
/** An instinct's votes, by the shape that it favours. */
const FAVOURING = [0, 1, 2].map((favoured) =>
  trio((shape) => (shape === favoured ? INSTINCT_VOTE : 0)),
);

function evidenceIn(memory: Memory): Evidence[] {
  const evidence = precedents(memory).map((votes, slot) => ({ slot, votes }));
  for (const { row, origin } of instincts(memory)) {
    for (let column = 0; column < 3; column += 1) {
      const votes = FAVOURING[wrap(origin + column)];
      if (votes) evidence.push({ slot: PRECEDENT_COUNT + 3 * row + column, votes });
    }
  }
  return evidence;
}

/** Close to e to the minus `gap`, as (1 + gap/256) to the -256, and the same in every browser. */
function falloff(gap: number): number {
  let value = 1 / (1 + gap / 256);
  for (let squarings = 0; squarings < 8; squarings += 1) value *= value;
  return value;
}

/** A softmax over the weighted votes. */
export function forecast(memory: Memory, weights: Weights): Forecast {
  const evidence = evidenceIn(memory);
  const support: [number, number, number] = [0, 0, 0];
  for (const { slot, votes } of evidence) {
    const weight = weights[slot] ?? 0;
    support[0] += weight * votes[0];
    support[1] += weight * votes[1];
    support[2] += weight * votes[2];
  }
  const most = Math.max(...support);
  return { evidence, chances: shares(trio((shape) => falloff(most - at(support, shape)))) };
}

/** Moves `weights`, in place, towards having foreseen `thrown`: a step down the log loss. */
export function nudge(weights: number[], missed: Forecast, thrown: number, rate: number): void {
  const surprise = trio((shape) => Number(shape === thrown) - at(missed.chances, shape));
  for (const { slot, votes } of missed.evidence) {
    weights[slot] = (weights[slot] ?? 0) + rate * dot(votes, surprise);
  }
}
