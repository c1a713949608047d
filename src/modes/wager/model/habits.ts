import type { Random } from '../../../engine/random';
import { nextShape, randomShape, type Shape, type Throws } from '../../../rules/janken';

/** What each habit throws, given the last game. */
const HABITS = {
  /** Goes round rock, paper, scissors. */
  cycle: ({ opponent }: Throws): Shape => nextShape(opponent),
  /** Throws what would have beaten the player. */
  counter: ({ player }: Throws): Shape => nextShape(player),
};

export type Habit = keyof typeof HABITS;

/** The gambler's other throws are random, so five throws in six fit the habit. */
const FAITHFULNESS = 0.75;

/** The gambler is given finished games only, so the player's pick cannot sway the throw. */
export function gamblerThrow(
  habit: Habit | undefined,
  last: Throws | undefined,
  random: Random,
): Shape {
  return habit && last && random() < FAITHFULNESS ? HABITS[habit](last) : randomShape(random);
}
