/** How a game stands, in the terms in which two games are compared. */
export interface Standing {
  /** Higher is better. */
  score: number;
  isFinal: boolean;
  /** Games on different maps, or with different rules, are not compared. */
  variant?: unknown;
}

/** How a challenger is doing against a replay. It is `open` while there is nothing to say. */
export type Contest = 'open' | 'ahead' | 'won' | 'tied' | 'lost';

/** There is no `target` until the replay has been scanned, or if it is damaged. */
export function contestOf(own: Standing, target: Standing | undefined): Contest {
  if (!target || own.variant !== target.variant) return 'open';
  if (own.score > target.score) return own.isFinal ? 'won' : 'ahead';
  if (!own.isFinal) return 'open';
  return own.score === target.score ? 'tied' : 'lost';
}
