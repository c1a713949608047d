import type { Point } from './geometry';

/** A place in the block world. Seen from above, x runs right and z runs down. */
export interface Location {
  x: number;
  y: number;
  z: number;
}

const OBSTACLES = ['boulder', 'bush', 'stump'] as const;

export type Block = 'air' | 'earth' | 'grass' | 'stone' | (typeof OBSTACLES)[number];

/** Where obstacles grow. None grows on the `camp`. */
export interface Scenery {
  seed: number;
  camp: Point;
}

/** An endless meadow. Blocks are worked out when asked for, so walking costs no memory. */
export interface World {
  scenery: Scenery | null;
  /** The middle block of each. */
  platforms: readonly Location[];
}

/** The y of the blocks that are walked on. */
export const GROUND_LEVEL = 64;
/** Blocks from a platform's middle to its edge. */
export const PLATFORM_REACH = 3;

/** Of the blocks that outrank their neighbours, those above this are obstacles. */
const LOWEST_OBSTACLE_RANK = 0.9;
const AROUND = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dz) => [dx, dz] as const));

export function createWorld(scenery: Scenery | null = null): World {
  return { scenery, platforms: [] };
}

export function blockOf({ x, y, z }: Location): Location {
  return { x: Math.floor(x), y: Math.floor(y), z: Math.floor(z) };
}

/** A number in [0, 1) that looks random, and is always the same for one column and seed. */
export function noiseAt(seed: number, x: number, z: number): number {
  const mixed = Math.imul(x, 0x2c1b_3c6d) ^ Math.imul(z, 0x297a_2d39) ^ seed;
  const once = Math.imul(mixed ^ (mixed >>> 15), 0x85eb_ca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2_ae35);
  return ((twice ^ (twice >>> 16)) >>> 0) / 0x1_0000_0000;
}

/** No two obstacles touch, even at a corner, so they can never wall anything in. */
function growthAt({ seed, camp }: Scenery, x: number, z: number): Block {
  const rank = noiseAt(seed, x, z);
  if (rank < LOWEST_OBSTACLE_RANK || (x === camp.x && z === camp.y)) return 'grass';
  const isOutranked = AROUND.some(
    ([dx, dz]) => (dx !== 0 || dz !== 0) && noiseAt(seed, x + dx, z + dz) >= rank,
  );
  if (isOutranked) return 'grass';
  return OBSTACLES[Math.floor(noiseAt(~seed, x, z) * OBSTACLES.length)] ?? 'bush';
}

export function blockAt(world: World, x: number, y: number, z: number): Block {
  const block = blockOf({ x, y, z });
  const isStone = world.platforms.some(
    (middle) =>
      middle.y === block.y &&
      Math.abs(middle.x - block.x) <= PLATFORM_REACH &&
      Math.abs(middle.z - block.z) <= PLATFORM_REACH,
  );
  if (isStone) return 'stone';
  if (block.y !== GROUND_LEVEL) return block.y > GROUND_LEVEL ? 'air' : 'earth';
  return world.scenery ? growthAt(world.scenery, block.x, block.z) : 'grass';
}

/** The block at ground level under a tile of the map. */
export function surfaceAt(world: World, { x, y }: Point): Block {
  return blockAt(world, x, GROUND_LEVEL, y);
}

export function isObstacle(block: Block): boolean {
  return OBSTACLES.some((obstacle) => obstacle === block);
}
