import { withCue } from '../../../engine/cues';
import { TICKS_PER_SECOND } from '../../../engine/ticks';
import type { Shape } from '../../../rules/janken';
import { contains, distance, isSame, middleOf } from '../../../world/model/geometry';
import type { Hint } from './district';
import type { Guard } from './guards/guard';
import type { GuardKindName } from './guards/kinds';
import { isOnPlatform, TO_THE_MIDDLE } from './hunt';
import { coverAt, say, type Run, type SeenRun } from './run';

interface Teaching {
  isDue: (run: Run) => boolean;
  line: string;
  /** True for a warning, which is no use late, and so replaces whatever is being said. */
  isWarning?: boolean;
}

/** In tiles. From here the hinted trick works, and the guard has not yet noticed the player. */
const STOPPING_DISTANCE = 4;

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
const isChasing = ({ mind }: Guard): boolean => mind === 'chase' || mind === 'gloating';
const isChased = ({ guards }: Run): boolean => guards.some(isChasing);
const isChasedByDog = ({ guards }: Run): boolean =>
  guards.some((guard) => isChasing(guard) && guard.kind === 'dog');

/** The player will try a ping at once, so it must bring no guard and spoil no trick's lesson. */
function isTimeToPing(run: Run): boolean {
  return (
    distance(run.player.to, run.district.spawn) > 4 &&
    !run.hunt?.revealed &&
    run.hunt?.suspects.length !== 1 &&
    !isHintNear(run) &&
    !isGuardWithin(run, run.rules.earshot)
  );
}

/** A save lists the lessons that are left by these names. */
const LESSONS = {
  move: {
    isDue: () => true,
    line: 'Move with {move}. The small map shows where to search.',
  },
  tricks: {
    isDue: () => true,
    line: 'Hold {rock} to lure a guard, {paper} to hide, or {scissors} to cut. Then let go.',
    // The first guard may be only a few steps away.
    isWarning: true,
  },
  guards: {
    isDue: (run) => isGuardWithin(run, 8.5, 'watchman'),
    line: 'A watchman! He sees only what his lantern lights.',
    isWarning: true,
  },
  lamplighter: {
    isDue: (run) => !isChased(run) && isGuardWithin(run, 7, 'lamplighter'),
    line: 'A lamplighter! His flame shines through grass, but not through paper.',
    isWarning: true,
  },
  bellRinger: {
    isDue: (run) => !isChased(run) && isGuardWithin(run, 10, 'bell-ringer'),
    line: 'A bell-ringer! He never leaves his post, but he sees far and calls the others.',
    isWarning: true,
  },
  chase: {
    isDue: (run) => isChased(run) && !isChasedByDog(run),
    line: 'He is faster than I am! Round a corner and hide, or unfold paper ({paper}).',
    isWarning: true,
  },
  dogChase: {
    isDue: (run) => isChasedByDog(run) && mayUse(run, 'rock'),
    line: 'I cannot hide from a dog! Throw a rock ({rock}), and he will fetch it.',
    isWarning: true,
  },
  cover: {
    // The district's own ground leaves out the cover that the player's tricks make.
    isDue: ({ district, rules, player }): boolean => coverAt(district, rules, player.to) > 0,
    line: 'Tall grass halves their sight, and a blossom bush hides all of me.',
  },
  ping: {
    isDue: (run) => Boolean(run.hunt?.pings.length) || isTimeToPing(run),
    line: 'A ping ({confirm}) tells if the platform is nearer than at my last ping. Guards hear it.',
  },
  hud: {
    // A player who has not been hit learns the ping first.
    isDue: (run): boolean => run.hits > 0 || !run.lessons.includes('ping'),
    line: 'The white triangles are the hits that I can take. The hexagon darkens when I am hidden.',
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

/** All that a newcomer is taught on the first street, whose map has hints for the tricks. */
export const FIRST_LESSONS: readonly Lesson[] = [
  'move',
  'guards',
  'chase',
  'dogChase',
  'cover',
  'ping',
  'hud',
  'charms',
  'spend',
  'alert',
];

/** These wait for the second street, so that the first teaches one thing at a time. */
export const SECOND_LESSONS: readonly Lesson[] = ['lamplighter', 'rob', 'trap'];

/** The least that a newcomer needs on a street that has no hints. */
export const BASIC_LESSONS: readonly Lesson[] = [
  'move',
  'tricks',
  'chase',
  'dogChase',
  'ping',
  'hud',
];

/** Keeps the line on show for another second, if it is about to end. */
function prolong(run: Run): Run {
  const { line, tick } = run;
  if (!line || line.untilTick > tick + 1) return run;
  return { ...run, line: { ...line, untilTick: tick + TICKS_PER_SECOND } };
}

/** The map's hint for the place where the player stands, if the pouch has the token for it. */
export function hintIn({ district, kit, player }: SeenRun): Hint | undefined {
  return district.hints.find(
    ({ id, area, shape }) =>
      contains(area, player.to) && kit && kit.pouch[shape] > 0 && !kit.learnt.includes(id),
  );
}

const topicOf = ({ id }: Hint): `hint ${number}` => `hint ${id}`;

export function isOnShow({ line }: SeenRun, hint: Hint): boolean {
  return line?.topic === topicOf(hint);
}

/** A held key would carry the player into a hint's guard before the hint could be read. */
function stopShort(run: Run, hint: Hint): Run {
  const { rules, steering, stoppedAt } = run;
  const isDue = rules.stopsAtHints && isOnShow(run, hint) && isGuardWithin(run, STOPPING_DISTANCE);
  if (!isDue || stoppedAt.includes(hint.id)) return run;
  return { ...run, steering: { ...steering, held: [] }, stoppedAt: [...stoppedAt, hint.id] };
}

/** A hint gives way only to a refusal, which says why the trick failed, and to the rival's win. */
function showHint(run: Run, hint: Hint): Run {
  const { line: shown, tick } = run;
  if (isOnShow(run, hint)) return prolong(run);
  if (shown?.topic === 'boast') return run;
  if (shown?.givesWay && shown.speaker === 'Rin' && shown.topic !== 'move') return run;
  const spoken = { speaker: 'Rin', line: hint.line, givesWay: false, topic: topicOf(hint) };
  return withCue({ ...run, line: { ...spoken, untilTick: tick + TICKS_PER_SECOND } }, 'select');
}

/** On the platform only the last steps matter, even in a chase, so lessons give way. */
function pointToMiddle(run: Run): Run {
  const { line } = run;
  const isLesson = line?.topic !== undefined && line.topic !== 'boast';
  return line && !isLesson ? run : say(run, 'Rin', TO_THE_MIDDLE);
}

/** One lesson at a time, each when it is of use. Only a warning is given over a line or in a chase. */
export function teach(run: Run): Run {
  if (isOnPlatform(run)) return pointToMiddle(run);
  const topic = run.line?.topic;
  const isFree = !isChased(run);
  if (isFree && (topic === 'chase' || topic === 'dogChase')) return { ...run, line: null };
  const hint = isFree && hintIn(run);
  if (hint) return stopShort(showHint(run, hint), hint);

  const hasMoved = !isSame(run.player.to, run.district.spawn);
  const due = run.lessons.find((lesson) => {
    const { isDue, isWarning }: Teaching = LESSONS[lesson];
    return (isWarning ? hasMoved : !run.line && isFree) && isDue(run);
  });
  // The first lesson stays until the player has found the keys.
  if (!due) return topic === 'move' && !hasMoved ? prolong(run) : run;
  const taught = { ...run, lessons: run.lessons.filter((one) => one !== due) };
  const manner = { givesWay: due === 'move', topic: due };
  return withCue(say(taught, 'Rin', LESSONS[due].line, manner), 'select');
}
