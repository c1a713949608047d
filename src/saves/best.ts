import * as v from 'valibot';
import { count } from '../engine/fields';
import type { Score, Scores } from '../engine/scores';
import type { RecordKind } from './record';

export interface Best {
  scores: Scores;
}

export const BEST: RecordKind<Best> = {
  key: 'best',
  label: 'best results',
  initial: { scores: {} },
  schema: v.object({ scores: v.record(v.string(), count) }),
};

export function withScore(best: Best, { name, value }: Score): Best {
  return value > (best.scores[name] ?? 0) ? { scores: { ...best.scores, [name]: value } } : best;
}

/** Results reached with an assist have names of their own, so they never displace the others. */
export const ASSISTED = 'assisted/';

/** The assisted results, by their plain names. */
export function assistedScores(scores: Scores): Scores {
  return Object.fromEntries(
    Object.entries(scores).flatMap(([name, score]) =>
      name.startsWith(ASSISTED) ? [[name.slice(ASSISTED.length), score]] : [],
    ),
  );
}
