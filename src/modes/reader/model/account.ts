import { SHAPES, type Throws } from '../../../rules/janken';
import { HABITS, type Habit } from './habits';
import { binomialTail } from './binomialTail';

interface Finding {
  words: string;
  /** How often the player kept the habit, of the `tries` in which it applied. */
  hits: number;
  tries: number;
  /** The hits that a random player would average. */
  byChance: number;
}

/** What the ogre can truthfully say of a game. */
export type Account =
  | { verdict: 'habits'; findings: Finding[] }
  | { verdict: 'none' | 'tooFew'; rounds: number };

/**
 * The false positive rate: how often a random player is told of a habit. All tested habits share
 * it.
 */
export const FALSE_ALARMS = 0.02;
/** With fewer rounds, finding nothing says little. */
export const ENOUGH_ROUNDS = 30;
const MOST_FINDINGS = 3;
/** A habit that shares this much of its hits with a stronger one counts as the same habit. */
const SAME_HABIT = 0.8;

interface Count {
  words: string;
  keptIn: Set<number>;
  tries: number;
  odds: number;
}

function count({ words, expects }: Habit, rounds: readonly Throws[]): Count {
  const counted = { words, keptIn: new Set<number>(), tries: 0, odds: 0 };
  for (const [index, { player }] of rounds.entries()) {
    const shapes = expects((back) => rounds[index - back]);
    if (!shapes) continue;
    counted.tries += 1;
    counted.odds = shapes.length / SHAPES.length;
    if (shapes.includes(player)) counted.keptIn.add(index);
  }
  return counted;
}

function isBeyondChance({ keptIn, tries, odds }: Count): boolean {
  return binomialTail(keptIn.size, tries, odds) < FALSE_ALARMS / HABITS.length;
}

/**
 * A habit's strength in standard deviations, which still ranks two habits whose chances round to 0.
 */
function strength({ keptIn, tries, odds }: Count): number {
  return (keptIn.size - tries * odds) / Math.sqrt(tries * odds * (1 - odds));
}

function restates({ keptIn }: Count, named: readonly Count[]): boolean {
  return named.some((stronger) => {
    const shared = [...keptIn].filter((round) => stronger.keptIn.has(round));
    return shared.length >= SAME_HABIT * keptIn.size;
  });
}

export function accountOf(rounds: readonly Throws[]): Account {
  const proven = HABITS.map((habit) => count(habit, rounds)).filter(isBeyondChance);
  const named: Count[] = [];
  for (const habit of proven.toSorted((left, right) => strength(right) - strength(left))) {
    if (named.length < MOST_FINDINGS && !restates(habit, named)) named.push(habit);
  }
  if (named.length === 0) {
    return { verdict: rounds.length < ENOUGH_ROUNDS ? 'tooFew' : 'none', rounds: rounds.length };
  }
  const findings = named.map(({ words, keptIn, tries, odds }) => ({
    words,
    hits: keptIn.size,
    tries,
    byChance: Math.round(tries * odds),
  }));
  return { verdict: 'habits', findings };
}
