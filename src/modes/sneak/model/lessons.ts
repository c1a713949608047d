import { distance } from '../../../world/model/geometry';
import { coverIn, say, type Run } from './run';

const LESSONS = {
  move: {
    isDue: () => true,
    line: 'Move with {move}. My map marks four clearings.',
  },
  guards: {
    isDue: ({ guards, player }) => guards.some(({ walker }) => distance(walker.to, player.to) < 7),
    line: 'Guards see only what their lanterns light. Stay out of the gold.',
  },
  cover: {
    isDue: (run) => coverIn(run) > 0,
    line: 'Tall grass halves their sight, and a blossom bush hides all of me.',
  },
  ping: {
    isDue: ({ player, district, hunt }) =>
      distance(player.to, district.spawn) > 12 && !hunt?.revealed,
    line: 'A ping ({confirm}) tells if I am getting warmer. But guards nearby hear it.',
  },
} satisfies Record<string, { isDue: (run: Run) => boolean; line: string }>;

export type Lesson = keyof typeof LESSONS;

export const ALL_LESSONS: readonly Lesson[] = ['move', 'guards', 'cover', 'ping'];

/** One hint at a time, each when it is of use, and never over another line. */
export function teach(run: Run): Run {
  const due = run.line ? undefined : run.lessons.find((lesson) => LESSONS[lesson].isDue(run));
  if (!due) return run;
  const lessons = run.lessons.filter((lesson) => lesson !== due);
  return say({ ...run, lessons }, 'Rin', LESSONS[due].line);
}
