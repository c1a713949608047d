import { transition, type AnyMachineSnapshot } from 'xstate';
import { between, directionOf, type Point } from '../../../../world/model/geometry';
import type { Ground } from '../../../../world/model/ground';
import { headingOf, type Heading } from '../../../../world/model/headings';
import { standAt, type Walker } from '../../../../world/model/walker';
import type { Post } from '../district';
import type { GuardBuild } from '../rules';
import { GUARD_KINDS, type GuardKindName } from './kinds';
import { MIND_TICKS, type Mind, type Stimulus } from './mind';
import { canHit, canSee, type Quarry } from './senses';

export interface Guard {
  post: Post;
  kind: GuardKindName;
  build: GuardBuild;
  walker: Walker;
  heading: Heading;
  mind: Mind;
  /** The ticks until the guard's state times out. */
  ticksLeft: number;
  /** Where the guard last saw the player, or whatever else it is going to look at. */
  lastSeen: Point;
  /** The index of the stop that the guard is at or bound for. */
  stop: number;
  waitLeft: number;
  /** The tiles still to walk. */
  path: readonly Point[];
}

export function mindTicks({ build }: Guard, mind: Mind): number {
  return build.ticks?.[mind] ?? MIND_TICKS[mind];
}

export function hasMind({ kind }: Pick<Guard, 'kind'>, name: string): name is Mind {
  return Object.hasOwn(GUARD_KINDS[kind].machine.states, name);
}

/** Asking a chart costs more than the rest of a guard's tick, so each answer is cached. */
const answers = new Map<string, Mind | null>();

/** The state that the guard's chart leads to, or null if it ignores the stimulus. */
function answerTo({ kind, mind }: Guard, stimulus: Stimulus): Mind | null {
  const question = `${kind} ${mind} ${stimulus}`;
  if (!answers.has(question)) {
    const { machine } = GUARD_KINDS[kind];
    const state: AnyMachineSnapshot = machine.resolveState({ value: mind, context: {} });
    const next = transition(machine, state, { type: stimulus })[0] as AnyMachineSnapshot;
    answers.set(question, state.can({ type: stimulus }) ? (next.value as Mind) : null);
  }
  return answers.get(question) ?? null;
}

export function heeds(guard: Guard, stimulus: Stimulus): boolean {
  return answerTo(guard, stimulus) !== null;
}

/** Tells a guard of something at a place. If its chart ignores that, the same guard is returned. */
export function stir(guard: Guard, stimulus: Stimulus, place = guard.lastSeen): Guard {
  const mind = answerTo(guard, stimulus);
  if (!mind) return guard;
  return { ...guard, mind, ticksLeft: mindTicks(guard, mind), lastSeen: place, path: [] };
}

/** `build` takes the place of the kind's own. */
export function postGuard(post: Post, delayTicks: number, build?: GuardBuild): Guard {
  const { kind = 'watchman' } = post;
  const [first, second = first] = post.stops;
  const facing = first.facing ?? directionOf(between(post.start, second.tile));
  const guard: Guard = {
    post,
    kind,
    build: build ?? GUARD_KINDS[kind].build,
    walker: standAt(post.start, facing),
    heading: headingOf(facing),
    mind: 'patrol',
    ticksLeft: MIND_TICKS.patrol,
    lastSeen: post.start,
    stop: 0,
    waitLeft: delayTicks,
    path: [],
  };
  return post.wakes ? stir(guard, 'doze') : guard;
}

/** True if the guard has raised the alarm, and has not lost the player yet. */
function isRoused({ mind }: Guard): boolean {
  return mind === 'chase' || mind === 'ringing';
}

/** True if the guard is roused, or stands over the player after a hit. */
export function isAfterPlayer(guard: Guard): boolean {
  return isRoused(guard) || guard.mind === 'gloating';
}

function stimulusOf(touching: boolean, seeing: boolean, ticksLeft: number): Stimulus | null {
  if (touching) return 'touch';
  if (ticksLeft <= 0) return seeing ? 'timeUpSeeing' : 'timeUp';
  return seeing ? 'see' : null;
}

/** One tick of watching and thinking. */
export function think(guard: Guard, ground: Ground, quarry: Quarry): Guard {
  const seeing = canSee(guard, ground, quarry);
  const touching = canHit(guard, quarry);
  if (guard.ticksLeft === Infinity && !seeing && !touching) return guard;

  const ticksLeft = seeing && isRoused(guard) ? mindTicks(guard, guard.mind) : guard.ticksLeft - 1;
  const stimulus = stimulusOf(touching, seeing, ticksLeft);
  const mind = (stimulus && answerTo(guard, stimulus)) ?? guard.mind;
  const lastSeen = seeing || touching ? quarry.position : guard.lastSeen;
  return mind === guard.mind
    ? { ...guard, lastSeen, ticksLeft }
    : { ...guard, lastSeen, mind, ticksLeft: mindTicks(guard, mind), path: [] };
}
