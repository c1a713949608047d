import { SHAPES, type Throws } from '../janken';
import { wrap } from './trio';

/**
 * The latest rounds, newest first, told in several ways.
 *
 * - `player`, `opponent`: the shapes thrown.
 * - `outcome`: the steps from the opponent's shape to the player's: 0 a draw, 1 a win, 2 a loss.
 * - `shift`, `reply`: the steps to the player's shape from their own last one, and the opponent's.
 * - `throws`, `move`: both shapes, and shift with outcome, as one number.
 */
export type Memory = Record<Aspect, readonly number[]>;
export type Aspect = Side | 'outcome' | 'shift' | 'reply' | 'throws' | 'move';
export type Side = keyof Throws;

/** Older rounds are forgotten, which keeps the cost of a round flat. */
export const MEMORY_ROUNDS = 128;

export const BLANK: Memory = {
  player: [],
  opponent: [],
  outcome: [],
  shift: [],
  reply: [],
  throws: [],
  move: [],
};

export function remember(memory: Memory, round: Throws): Memory {
  const add = (aspect: Aspect, value: number): number[] => [
    value,
    ...memory[aspect].slice(0, MEMORY_ROUNDS - 1),
  ];
  const player = SHAPES.indexOf(round.player);
  const opponent = SHAPES.indexOf(round.opponent);
  const outcome = wrap(player - opponent);
  const seen = {
    ...memory,
    player: add('player', player),
    opponent: add('opponent', opponent),
    outcome: add('outcome', outcome),
    throws: add('throws', 3 * player + opponent),
  };

  const [lastPlayer] = memory.player;
  const [lastOpponent] = memory.opponent;
  if (lastPlayer === undefined || lastOpponent === undefined) return seen;
  const shift = wrap(player - lastPlayer);
  return {
    ...seen,
    shift: add('shift', shift),
    reply: add('reply', wrap(player - lastOpponent)),
    move: add('move', 3 * shift + outcome),
  };
}

/** One entry of the memory; an age of 0 is the latest round. */
export type Recollection = readonly [aspect: Aspect, age: number];
