import type { Standing } from '../../launcher/replayRules';

/** How a challenger is doing against a replay. It is `open` while there is nothing to say. */
export type Contest = 'open' | 'ahead' | 'won' | 'tied' | 'lost';

/**
 * A game's rules need not give a standing. There is also no `target` until the replay has been
 * scanned, or if it is damaged.
 */
export function contestOf(own: Standing | undefined, target: Standing | undefined): Contest {
  if (!own || !target || own.variant !== target.variant) return 'open';
  if (own.score > target.score) return own.isFinal ? 'won' : 'ahead';
  if (!own.isFinal) return 'open';
  return own.score === target.score ? 'tied' : 'lost';
}
