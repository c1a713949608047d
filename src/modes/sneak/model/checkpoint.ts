import type { RandomState } from '../../../engine/random';
import type { Health } from '../../../rules/health';
import { contains, type Point } from '../../../world/model/geometry';
import type { Ground } from '../../../world/model/ground';
import type { Seeker } from '../../../world/model/seeker';
import { standAt, tileOf, type Walker } from '../../../world/model/walker';
import type { Guard } from './guard';
import { MIND_TICKS } from './guardMachine';
import { COVER_VARIABLE, coverAt, type Hunt, type Run } from './run';

interface GuardTrail extends Pick<Guard, 'heading' | 'mind' | 'lastSeen' | 'stop' | 'waitLeft'> {
  tile: Point;
  /** Zero on patrol, which has no end. */
  ticksLeft: number;
}

interface HuntTrail extends Pick<Hunt, 'suspects' | 'revealed' | 'pings' | 'rivalFirst'> {
  rival: Omit<Seeker, 'wits'> & { tile: Point; waitTicks: number };
}

type Tally =
  'tick' | 'safeUntilTick' | 'purse' | 'glimpses' | 'alarms' | 'hits' | 'hpLost' | 'charms';

/** All that has changed since an attempt began, as plain data. It is exact to the nearest tile. */
export interface Trail extends Pick<Run, Tally | 'spentTriggers'> {
  tile: Point;
  health: Health;
  random: RandomState;
  pickupsLeft: readonly number[];
  lessonsLeft: readonly string[];
  guards: readonly GuardTrail[];
  hunt: HuntTrail | null;
}

function tallyOf(from: Pick<Run, Tally>): Pick<Run, Tally> {
  const { tick, safeUntilTick, purse, glimpses, alarms, hits, hpLost, charms } = from;
  return { tick, safeUntilTick, purse, glimpses, alarms, hits, hpLost, charms };
}

function guardTrail(guard: Guard): GuardTrail {
  const { walker, heading, mind, lastSeen, stop, waitLeft } = guard;
  const ticksLeft = mind === 'patrol' ? 0 : Math.max(0, guard.ticksLeft);
  return { tile: tileOf(walker), heading, mind, ticksLeft, lastSeen, stop, waitLeft };
}

function huntTrail({ suspects, revealed, pings, rivalFirst, rival }: Hunt): HuntTrail {
  const { wits: _, ...mind } = rival.seeker;
  const place = { tile: tileOf(rival.walker), waitTicks: rival.waitTicks };
  return { suspects, revealed, pings, rivalFirst, rival: { ...mind, ...place } };
}

export function trailOf(run: Run): Trail {
  return {
    ...tallyOf(run),
    tile: tileOf(run.player),
    health: run.health,
    random: run.random,
    spentTriggers: run.spentTriggers,
    pickupsLeft: run.pickups.map(({ id }) => id),
    lessonsLeft: run.lessons,
    guards: run.guards.map(guardTrail),
    hunt: run.hunt && huntTrail(run.hunt),
  };
}

/** A save may outlive its map, so whoever would stand in a wall stays at the start. */
function placed(walker: Walker, tile: Point, ground: Ground): Walker {
  return ground.isSolid(tile.x, tile.y) ? walker : standAt(tile, walker.facing);
}

function followGuard(guard: Guard, { tile, ...rest }: GuardTrail, ground: Ground): Guard {
  const ticksLeft = rest.mind === 'patrol' ? MIND_TICKS.patrol : rest.ticksLeft;
  return { ...guard, ...rest, ticksLeft, walker: placed(guard.walker, tile, ground) };
}

function followHunt(hunt: Hunt, trail: HuntTrail, ground: Ground): Hunt {
  const { tile, waitTicks, ...mind } = trail.rival;
  const walker = placed(hunt.rival.walker, tile, ground);
  const seeker = { ...hunt.rival.seeker, ...mind };
  return { ...hunt, ...trail, rival: { ...hunt.rival, walker, seeker, waitTicks } };
}

/** Takes a fresh attempt to where an interrupted one had got to. */
export function followTrail(run: Run, trail: Trail): Run {
  const { district, rules } = run;
  const { ground } = district;
  const player = placed(run.player, trail.tile, ground);
  return {
    ...run,
    ...tallyOf(trail),
    player,
    health: trail.health,
    random: trail.random,
    spentTriggers: trail.spentTriggers,
    escaped: contains(district.exit, player.to) && !trail.health.dead,
    variables: { [COVER_VARIABLE]: coverAt(district, rules, player.to) },
    pickups: run.pickups.filter(({ id }) => trail.pickupsLeft.includes(id)),
    lessons: run.lessons.filter((lesson) => trail.lessonsLeft.includes(lesson)),
    guards: run.guards.map((guard, index) => {
      const saved = trail.guards[index];
      return saved ? followGuard(guard, saved, ground) : guard;
    }),
    hunt: run.hunt && trail.hunt ? followHunt(run.hunt, trail.hunt, ground) : run.hunt,
  };
}
