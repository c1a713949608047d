import { draw, seedRandom, type RandomState } from '../../../engine/random';
import { randomShape, type Outcome, type Shape } from '../../../rules/janken';

export type Tally = Record<Outcome, number>;

/** Where a duel stands between two rounds. */
export interface DuelProgress {
  /** Counted from 0. */
  level: number;
  wins: number;
  losses: number;
  /** Every round played, over all levels and retries. */
  tally: Tally;
  random: RandomState;
  /** True once the last rival is beaten and has spoken. */
  cleared: boolean;
}

export const WINS_PER_LEVEL = 2;

export function startProgress(seed: number): DuelProgress {
  return {
    level: 0,
    wins: 0,
    losses: 0,
    tally: { win: 0, draw: 0, loss: 0 },
    random: seedRandom(seed),
    cleared: false,
  };
}

export function comingThrow(progress: DuelProgress): Shape {
  return draw(progress.random, randomShape)[0];
}

export function afterRound(progress: DuelProgress, outcome: Outcome): DuelProgress {
  return {
    ...progress,
    wins: progress.wins + (outcome === 'win' ? 1 : 0),
    losses: progress.losses + (outcome === 'loss' ? 1 : 0),
    tally: { ...progress.tally, [outcome]: progress.tally[outcome] + 1 },
    random: draw(progress.random, randomShape)[1],
  };
}

export function isLevelWon(progress: DuelProgress): boolean {
  return progress.wins >= WINS_PER_LEVEL;
}

export function isLevelLost(progress: DuelProgress): boolean {
  return progress.losses >= WINS_PER_LEVEL;
}

export function levelsWon(progress: DuelProgress): number {
  return progress.level + (isLevelWon(progress) ? 1 : 0);
}

/** The next level after a win, or the same one again after a loss. */
export function nextMatch(progress: DuelProgress): DuelProgress {
  return { ...progress, level: levelsWon(progress), wins: 0, losses: 0 };
}
