import { draw, type RandomState } from '../../../engine/random';
import type { Shape, Throws } from '../../../rules/janken';
import { choose, createReader, observe, type Reader } from '../../../rules/mind-reader';
import { roundsOf, withRound, type History } from './history';

/** All that a reload needs: the reader is rebuilt from the history. */
export interface ReaderProgress {
  history: History;
  /** From before the ogre's coming throw, so that a reload seals the same one. */
  random: RandomState;
  finished: boolean;
}

export interface Game {
  progress: ReaderProgress;
  reader: Reader;
  /** The ogre's coming throw, fixed before she can pick. */
  sealed: Shape;
  randomAfter: RandomState;
}

function seal(progress: ReaderProgress, reader: Reader): Game {
  const [sealed, randomAfter] = draw(progress.random, (random) => choose(reader, random));
  return { progress, reader, sealed, randomAfter };
}

export function openGame(progress: ReaderProgress): Game {
  return seal(progress, roundsOf(progress.history).reduce(observe, createReader()));
}

export function playRound({ progress, reader, sealed, randomAfter }: Game, player: Shape): Game {
  const round = { player, opponent: sealed };
  const history = withRound(progress.history, round);
  return seal({ ...progress, history, random: randomAfter }, observe(reader, round));
}

export function finish(game: Game): Game {
  return { ...game, progress: { ...game.progress, finished: true } };
}

export function lastRound({ progress }: Game): Throws | undefined {
  return roundsOf(progress.history.slice(-1))[0];
}
