import {
  judge,
  nextShape,
  previousShape,
  SHAPES,
  type Outcome,
  type Shape,
  type Throws,
} from '../../../rules/janken';

/** The round this many before the one in question, if there was one. */
type Earlier = (rounds: number) => Throws | undefined;

export interface Habit {
  /** The start of a sentence that ends as in "19 times in 22". */
  words: string;
  /** The shapes that would keep the habit in this round, or nothing if it does not apply. */
  expects: (earlier: Earlier) => readonly Shape[] | undefined;
}

type Rule = (last: Throws) => readonly Shape[];

const except = (...shapes: Shape[]): Shape[] => SHAPES.filter((shape) => !shapes.includes(shape));

function afterRound(words: string, rule: Rule, when?: (last: Throws) => boolean): Habit {
  return {
    words,
    expects(earlier) {
      const last = earlier(1);
      return last && (!when || when(last)) ? rule(last) : undefined;
    },
  };
}

const MOVES: readonly [string, Rule][] = [
  ['repeated your throw', ({ player }) => [player]],
  ['switched', ({ player }) => except(player)],
  ['threw what beats your last throw', ({ player }) => [nextShape(player)]],
  ['threw what loses to your last throw', ({ player }) => [previousShape(player)]],
];

const OUTCOMES: readonly Outcome[] = ['win', 'draw', 'loss'];

/** They are spelt out, so that the only figures in a finding are its counts. */
const PERIODS = { Two: 2, Three: 3, Four: 4, Five: 5, Six: 6 };

/** Every habit that the account tests. Of two that fit equally well, it names the earlier. */
export const HABITS: readonly Habit[] = [
  ...SHAPES.flatMap((shape) => [
    { words: `You threw ${shape}`, expects: () => [shape] },
    { words: `You avoided ${shape}`, expects: () => except(shape) },
  ]),
  ...MOVES.map(([move, rule]) => afterRound(`You ${move}`, rule)),
  afterRound("You copied the ogre's last throw", ({ opponent }) => [opponent]),
  afterRound("You threw what beats the ogre's last throw", ({ opponent }) => [nextShape(opponent)]),
  afterRound("You threw what loses to the ogre's last throw", ({ opponent }) => [
    previousShape(opponent),
  ]),
  ...OUTCOMES.flatMap((outcome) =>
    MOVES.map(([move, rule]) =>
      afterRound(`After a ${outcome} you ${move}`, rule, (last) => judge(last) === outcome),
    ),
  ),
  ...SHAPES.flatMap((first) =>
    SHAPES.map((second) =>
      afterRound(
        `After your ${first} you threw ${second}`,
        () => [second],
        ({ player }) => player === first,
      ),
    ),
  ),
  {
    words: 'After two different shapes you threw the third',
    expects(earlier) {
      const [last, before] = [earlier(1)?.player, earlier(2)?.player];
      return last && before && last !== before ? except(last, before) : undefined;
    },
  },
  ...Object.entries(PERIODS).map(([spelt, period]): Habit => ({
    words: `${spelt} rounds after a throw, you repeated it`,
    expects(earlier) {
      const round = earlier(period);
      return round && [round.player];
    },
  })),
];
