import { draw, seedRandom, type RandomState } from '../../../engine/random';
import type { Assists } from '../../../rules/assists';
import type { Costume } from '../../../rules/costumes';
import type { Health } from '../../../rules/health';
import { judge, randomShape, type Outcome, type Throws } from '../../../rules/janken';
import { choose, createReader, observe, type Reader } from '../../../rules/mind-reader';
import type { Level } from './level';
import { leak, type Clues, type Intent } from './tells';

export interface MatchSetup extends Assists {
  /** The undecided rounds before an interruption. */
  played?: readonly Throws[];
  level: Level;
  shakeMs: number;
  /** How much the notebook explains. */
  clues: Clues;
  /** How often the tell is true, from 0 to 1. */
  truth: number;
  /** Her earlier rounds. With them, even none, the rival is the mind reader. */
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
