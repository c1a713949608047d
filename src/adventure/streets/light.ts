import { TICKS_PER_SECOND } from '../../engine/ticks';
import { canSee, moveGuard, postGuard, type Guard, type Post } from '../../modes/sneak';
import {
  centreOf,
  contains,
  distance,
  isSame,
  pointsIn,
  type Point,
} from '../../world/model/geometry';
import { coverOf, type Ground } from '../../world/model/ground';
import { boxAround } from '../../world/model/shapes';
import { isMidStep, positionOf } from '../../world/model/walker';
import { groundWith, refuse, type Block } from './block';
import { areaOf, grown } from './tiles';

/** The proof allows this long for each step, which is the player's slowest pace. */
const SLOT_TICKS = 15;
/**
 * A tile must be dark for this long before and after the player is on it, to allow for human
 * timing.
 */
const MARGIN_TICKS = 27;
/** A turning cone passes over a tile in six ticks. */
const GLANCE_TICKS = 3;
const LONGEST_ROUND = 30 * TICKS_PER_SECOND;
export const MOST_SLOTS = LONGEST_ROUND / SLOT_TICKS;

/**
 * A tile on which a guard could notice the player, with a 1 for each slot of the patrol when it is
 * watched.
 */
interface LitTile {
  tile: Point;
  risks: Uint8Array;
}

/** All the tiles that one guard ever watches. */
export type Light = readonly LitTile[];

/** The block's ground with the least cover that it can have, whatever its doors and neighbours. */
function barestGround(block: Block): Ground {
  const [open, shut] = [groundWith(block, block.doors), groundWith(block, [])];
  const area = areaOf(block);
  return {
    isSolid: (x, y) => contains(area, { x, y }) && open.isSolid(x, y) && shut.isSolid(x, y),
    isOpaque: (x, y) => open.isOpaque(x, y) && shut.isOpaque(x, y) && contains(area, { x, y }),
    tagAt: (x, y) => Math.min(coverOf(open.tagAt(x, y)), coverOf(shut.tagAt(x, y))),
  };
}

/** The guard at each tick of one patrol, until it is about to leave its first stop again. */
function roundFrom(first: Guard, block: Block, ground: Ground): Guard[] {
  const { start } = first.post;
  const round = [];
  let guard = first;
  do {
    guard = moveGuard(guard, ground);
    if (round.push(guard) > LONGEST_ROUND) {
      refuse(block, `the round of the guard at ${block.spell(start)} takes over 30 seconds`);
    }
  } while (
    guard.stop + guard.waitLeft > 0 ||
    isMidStep(guard.walker) ||
    !isSame(guard.walker.to, start)
  );
  return round;
}

function lightOf(post: Post, block: Block, ground: Ground): Light {
  const awake = postGuard({ ...post, wakes: 0 }, 0);
  // The guard begins its first patrol facing another way, so the second is the one that repeats.
  const round = roundFrom(roundFrom(awake, block, ground).at(-1) ?? awake, block, ground);
  const slots = Math.max(1, Math.floor(round.length / SLOT_TICKS));
  const slotTicks = round.length / slots;
  const reach = awake.build.sightRange;
  const near = pointsIn(grown(boxAround(post.stops.map(({ tile }) => tile)), Math.ceil(reach) + 1))
    .filter(({ x, y }) => !ground.isSolid(x, y))
    .map((tile) => ({
      tile,
      risks: new Uint8Array(slots),
      quarry: { position: centreOf(tile), cover: coverOf(ground.tagAt(tile.x, tile.y)) },
    }));

  let seen = { by: awake, tiles: near };
  for (let tick = 0; tick < round.length; tick += GLANCE_TICKS) {
    const guard = round[tick] ?? awake;
    if (tick === 0 || guard.walker !== seen.by.walker || guard.heading !== seen.by.heading) {
      const eye = positionOf(guard.walker);
      const tiles = near.filter(({ quarry }) => {
        const away = distance(eye, quarry.position);
        return away < 1 || (away <= reach && canSee(guard, ground, quarry));
      });
      seen = { by: guard, tiles };
    }
    const first = Math.ceil((tick - MARGIN_TICKS) / slotTicks);
    for (let slot = first; slot * slotTicks <= tick + MARGIN_TICKS; slot += 1) {
      for (const { risks } of seen.tiles) risks[((slot % slots) + slots) % slots] = 1;
    }
  }
  return near.filter(({ risks }) => risks.includes(1)).map(({ tile, risks }) => ({ tile, risks }));
}

/** The light of each of a block's guards, with the sleepers awake. It may fall outside the block. */
export function lightsIn(block: Block): Light[] {
  const ground = barestGround(block);
  return block.contents.posts.map((post) => lightOf(post, block, ground));
}

export function isLit(lights: readonly Light[], place: Point): boolean {
  return lights.some((light) => light.some(({ tile }) => isSame(tile, place)));
}
