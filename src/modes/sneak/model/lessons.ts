import { withCue } from '../../../engine/cues';
import type { Shape } from '../../../rules/janken';
import { contains, distance, isSame, middleOf } from '../../../world/model/geometry';
import type { Hint } from './district';
import type { GuardKindName } from './guards/kinds';
import { coverAt, say, type Run, type SeenRun } from './run';

interface Teaching {
  isDue: (run: Run) => boolean;
  line: string;
  /** True for a warning, which is no use late, and so replaces whatever is being said. */
  isWarning?: boolean;
}

function isGuardWithin({ guards, player }: Run, tiles: number, wanted?: GuardKindName): boolean {
  return guards.some(
    ({ walker, kind, mind }) =>
      mind !== 'asleep' && kind === (wanted ?? kind) && distance(walker.to, player.to) <= tiles,
  );
}

function isRivalWithin({ hunt, player }: Run, tiles: number): boolean {
  return hunt !== null && !hunt.rivalFirst && distance(hunt.rival.walker.to, player.to) <= tiles;
}

function isHintNear({ district, kit, player }: Run): boolean {
  return district.hints.some(
    ({ id, area }) => !kit?.learnt.includes(id) && distance(middleOf(area), player.to) <= 14,
  );
}

const mayUse = ({ kit }: Run, shape: Shape): boolean => Boolean(kit?.pouch[shape]);
const isChased = ({ guards }: Run): boolean =>
  guards.some(({ mind }) => mind === 'chase' || mind === 'gloating');

const LESSONS = {
  move: {
    isDue: () => true,
    line: 'Move with {move}. The small map shows where to search.',
  },
  guards: {
    isDue: (run) => isGuardWithin(run, 8.5, 'watchman'),
    line: 'A watchman! He sees only what his lantern lights.',
    isWarning: true,
  },
  chase: {
    isDue: isChased,
    line: 'He is faster than I am! Round a corner and hide, or unfold paper ({paper}).',
    isWarning: true,
  },
  cover: {
    // The district's own ground leaves out the cover that the player's tricks make.
    isDue: ({ district, rules, player }): boolean => coverAt(district, rules, player.to) > 0,
    line: 'Tall grass halves their sight, and a blossom bush hides all of me.',
  },
  ping: {
    // The player will try this at once, so it must bring no guard and spoil no trick's lesson.
    isDue: (run) =>
      distance(run.player.to, run.district.spawn) > 4 &&
      !run.hunt?.revealed &&
      run.hunt?.suspects.length !== 1 &&
      !isHintNear(run) &&
      !isGuardWithin(run, run.rules.earshot),
    line: 'A ping ({confirm}) tells if I am nearer, as the crow flies. But guards hear it.',
  },
  charms: {
    isDue: ({ pickups, player, charms }) =>
      charms === 0 &&
      pickups.some(({ kind, tile }) => kind === 'ward' && distance(tile, player.to) < 8),
    line: 'Wards are the white diamonds on my map. Each stops a bomb later. Is there time?',
  },
  spend: {
    isDue: ({ kit }) => Boolean(kit?.learnt.length),
    line: 'I duel with these same tokens. One spent here is one that I cannot throw.',
  },
  alert: {
    isDue: ({ kit }) => Boolean(kit?.alert),
    line: 'Each alarm wakes another guard, and draws more spirits to the sky.',
  },
  rob: {
    isDue: (run) => isRivalWithin(run, 3) && mayUse(run, 'scissors') && !run.hunt?.rival.robbed,
    line: 'From behind, my scissors ({scissors}) could steal a token. But that would start the race.',
  },
  trap: {
    isDue: (run) =>
      isRivalWithin(run, 6) && mayUse(run, 'rock') && isGuardWithin(run, 9, 'watchman'),
    line: 'If my rock ({rock}) lands by my rival, the guard will grab the wrong one of us.',
  },
} satisfies Record<string, Teaching>;

export type Lesson = keyof typeof LESSONS;

/** These wait for the second street, so that the first teaches one thing at a time. */
export const RIVAL_LESSONS: readonly Lesson[] = ['rob', 'trap'];

/** All that a newcomer is taught on the first street. */
export const FIRST_LESSONS = (Object.keys(LESSONS) as Lesson[]).filter(
  (lesson) => !RIVAL_LESSONS.includes(lesson),
);

/** The first hint stays until the player has found the keys. */
function awaitFirstStep(run: Run): Run {
  const { line, player, district, tick } = run;
  const isWaiting = line?.line === LESSONS.move.line && isSame(player.to, district.spawn);
  return isWaiting && line.untilTick <= tick + 1
    ? { ...run, line: { ...line, untilTick: tick + 60 } }
    : run;
}

/** The map's hint for the place where the player stands, if the pouch has the token for it. */
export function hintIn({ district, kit, player }: SeenRun): Hint | undefined {
  return district.hints.find(
    ({ id, area, shape }) =>
      contains(area, player.to) && kit && kit.pouch[shape] > 0 && !kit.learnt.includes(id),
  );
}

/** A hint gives way only to a refusal, which says why the trick failed, and to the rival's win. */
function showHint(run: Run, { line }: Hint): Run {
  const { line: shown, tick } = run;
  if (shown?.line === line) {
    const isEnding = shown.untilTick <= tick + 1;
    return isEnding ? { ...run, line: { ...shown, untilTick: tick + 60 } } : run;
  }
  if (shown && shown.line === run.hunt?.rival.plan.boast) return run;
  if (shown?.givesWay && shown.speaker === 'Rin' && shown.line !== LESSONS.move.line) return run;
  const spoken = { speaker: 'Rin', line, untilTick: tick + 60, givesWay: false };
  return withCue({ ...run, line: spoken }, 'select');
}

/** One hint at a time, each when it is of use. Only a warning is given over a line or in a chase. */
export function teach(run: Run): Run {
  if (run.line?.line === LESSONS.chase.line && !isChased(run)) return { ...run, line: null };
  const hint = isChased(run) ? undefined : hintIn(run);
  if (hint) return showHint(run, hint);
  const due = run.lessons.find((lesson) => {
    const { isDue, isWarning }: Teaching = LESSONS[lesson];
    const hasMoved = !isSame(run.player.to, run.district.spawn);
    return (isWarning ? hasMoved : !run.line && !isChased(run)) && isDue(run);
  });
  if (!due) return awaitFirstStep(run);
  const lessons = run.lessons.filter((one) => one !== due);
  return withCue(say({ ...run, lessons }, 'Rin', LESSONS[due].line, due === 'move'), 'select');
}
