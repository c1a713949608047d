import { draw, seedRandom, type RandomState } from '../../../engine/random';
import type { Assists } from '../../../rules/assists';
import type { Costume } from '../../../rules/costumes';
import { hurt, type Health } from '../../../rules/health';
import { judge, randomShape, type Outcome, type Throws } from '../../../rules/janken';
import { choose, createReader, observe, type Reader } from '../../../rules/mind-reader';
import type { Level } from './level';
import type { MatchProgress } from './matchProgress';
import { WINS_PER_LEVEL } from './progress';
import { leak, type Clues, type Intent } from './tells';

export interface MatchSetup extends Assists {
  level: Level;
  shakeMs: number;
  /** How much the notebook explains. */
  clues: Clues;
  /** How often the tell is true, from 0 to 1. */
  truth: number;
  /** The player's earlier rounds. With a list, even an empty one, the rival is the mind reader. */
  watched?: readonly Throws[] | undefined;
  costume: Costume;
  health: Health;
}

export interface MatchResult {
  won: boolean;
  /** This match only, draws included. */
  rounds: readonly Throws[];
  health: Health;
}

/** All that a rival decides from: chance, and finished rounds. */
export interface Mind {
  random: RandomState;
  reader: Reader | null;
  /** For the coming round, or the one being played. */
  intent: Intent;
}

function decide(setup: MatchSetup, reader: Reader | null, state: RandomState): Mind {
  const [intent, random] = draw(state, (roll) => {
    const opponent = reader ? choose(reader, roll) : randomShape(roll);
    return leak(setup.level.opponent, opponent, setup.truth, roll);
  });
  return { random, reader, intent };
}

export function openingMind(setup: MatchSetup, seed: number): Mind {
  return decide(setup, setup.watched?.reduce(observe, createReader()) ?? null, seedRandom(seed));
}

export function mindAfter(setup: MatchSetup, { reader, random }: Mind, round: Throws): Mind {
  return decide(setup, reader && observe(reader, round), random);
}

export function countOf(outcome: Outcome, rounds: readonly Throws[]): number {
  return rounds.filter((round) => judge(round) === outcome).length;
}

export function isWon(rounds: MatchProgress): boolean {
  return countOf('win', rounds) >= WINS_PER_LEVEL;
}

export function isLost(rounds: MatchProgress): boolean {
  return countOf('loss', rounds) >= WINS_PER_LEVEL;
}

type Stakes = Pick<MatchSetup, 'health' | 'harmless'>;

export function healthAfterLoss({ health, harmless }: Stakes): Health {
  return hurt(health, harmless ? 0 : 1);
}

/** The result of a match that was decided, but left before its last screen. */
export function decidedMatch(rounds: MatchProgress, stakes: Stakes): MatchResult | undefined {
  if (isWon(rounds)) return { won: true, rounds, health: stakes.health };
  return isLost(rounds) ? { won: false, rounds, health: healthAfterLoss(stakes) } : undefined;
}
