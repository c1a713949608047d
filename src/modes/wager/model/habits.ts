import type { Random } from '../../../engine/random';
import { nextShape, randomShape, type Shape, type Throws } from '../../../rules/janken';

/** What each habit throws, given the last game. */
const HABITS = {
  /** Goes round rock, paper, scissors. */
  cycle: ({ opponent }: Throws): Shape => nextShape(opponent),
  /** Throws what would have beaten her. */
  counter: ({ player }: Throws): Shape => nextShape(player),
};

export type Habit = keyof typeof HABITS;

/** Otherwise he throws at random, so five throws in six fit the habit. */
const FAITHFULNESS = 0.75;

/** He is given finished games only, so he cannot know her pick. */
export function gamblerThrow(
  habit: Habit | undefined,
  last: Throws | undefined,
  random: Random,
): Shape {
  return habit && last && random() < FAITHFULNESS ? HABITS[habit](last) : randomShape(random);
}
