import { contains, isSame, pointsIn } from '../../world/model/geometry';
import { withSolid, type Ground } from '../../world/model/ground';
import { boxAround } from '../../world/model/shapes';
import type { Post } from '../../modes/sneak';
import { groundWith, isPlayed, refuse, type Block, type Role } from './block';
import { bannerTilesIn, tokensIn, tradersIn } from './contents';
import { areaOf } from './tiles';

const CLEARING_SIDE = 7;

type Counted = 'doors' | 'entrances' | 'spawns' | 'clearings' | 'tea sellers' | 'gamblers';
type Range = readonly [least: number, most: number];
type Demands = Partial<Record<Counted | 'tokens' | 'guards', Range>>;

const [NONE, ONE]: [Range, Range] = [
  [0, 0],
  [1, 1],
];
const USUAL: Demands = {
  doors: [1, 12],
  entrances: NONE,
  spawns: NONE,
  clearings: NONE,
  'tea sellers': NONE,
  gamblers: NONE,
};
const DEMANDS: Record<Role, Demands> = {
  start: { spawns: ONE, guards: NONE },
  shortcut: { doors: [2, 2], entrances: ONE },
  lane: { doors: [2, 12] },
  market: { 'tea sellers': ONE, gamblers: ONE },
  clearing: { clearings: ONE },
  prize: { tokens: [2, 3] },
  infill: { doors: NONE, guards: NONE },
  scenery: { doors: NONE, guards: NONE },
};

function checkRole(block: Block): void {
  const { role, doors, contents } = block;
  const demands: Partial<Record<string, Range>> = { ...USUAL, ...DEMANDS[role] };
  const held: Record<keyof Demands, readonly unknown[]> = {
    doors,
    entrances: doors.filter(({ isEntrance }) => isEntrance),
    spawns: contents.spawns,
    clearings: contents.clearings,
    'tea sellers': contents.teaSellers,
    gamblers: contents.gamblers,
    tokens: tokensIn(contents),
    guards: contents.posts,
  };
  for (const [things, { length }] of Object.entries(held)) {
    const [least, most] = demands[things] ?? [0, Infinity];
    if (length >= least && length <= most) continue;
    const wanted = least === most ? least : `${least} to ${most}`;
    refuse(block, `the number of ${things} is ${length}, and the role "${role}" needs ${wanted}`);
  }
}

/** A straight leg has only one shortest way, so a guard walks it alike in every street. */
function checkRoute(block: Block, ground: Ground, { start, stops }: Post): void {
  const route = `the route of the guard at ${block.spell(start)}`;
  const outside = stops.find(({ tile }) => !contains(areaOf(block), tile));
  if (outside) refuse(block, `${route} leaves the block, at ${block.spell(outside.tile)}`);
  if (!isSame(start, stops[0].tile)) refuse(block, `${route} must begin where he stands`);
  for (const [index, { tile }] of stops.entries()) {
    const ends = [tile, stops.at(index - 1)?.tile ?? tile];
    const leg = boxAround(ends.map((end) => ({ ...end, width: 1, height: 1 })));
    if (leg.width > 1 && leg.height > 1) {
      refuse(block, `${route} slants on its way to ${block.spell(tile)}`);
    }
    const wall = pointsIn(leg).find(({ x, y }) => ground.isSolid(x, y));
    if (wall) refuse(block, `${route} is blocked at ${block.spell(wall)}`);
  }
}

/** Refuses a block that lacks what its role needs, or has something where it cannot stand. */
export function checkDrawing(block: Block): void {
  checkRole(block);
  const { contents } = block;
  const ground = groundWith(block, []);
  if (!isPlayed(block)) {
    const needsOpaque = block.role === 'infill' && block.isBackdropOpaque;
    const hole = pointsIn(areaOf(block)).find(
      ({ x, y }) => !ground.isSolid(x, y) || (needsOpaque && !ground.isOpaque(x, y)),
    );
    if (hole)
      refuse(block, `${block.spell(hole)} must be solid${needsOpaque ? ' and opaque' : ''}`);
  }
  const things = [...contents.pickups, ...contents.lanterns].map(({ tile }) => tile);
  const buried = [...things, ...contents.spawns, ...tradersIn(contents)].find(({ x, y }) =>
    ground.isSolid(x, y),
  );
  if (buried) refuse(block, `the object at ${block.spell(buried)} is not on open ground`);
  const walked = withSolid(ground, [...tradersIn(contents), ...bannerTilesIn(contents)]);
  for (const post of contents.posts) checkRoute(block, walked, post);
  for (const clearing of contents.clearings) {
    const { width, height } = clearing;
    if (width !== CLEARING_SIDE || height !== CLEARING_SIDE) {
      refuse(block, `its clearing is ${width}x${height} tiles, and must be 7x7`);
    }
    const taken = pointsIn(clearing).find(({ x, y }) => walked.isSolid(x, y) || walked.tagAt(x, y));
    if (taken) refuse(block, `its clearing has a wall or cover at ${block.spell(taken)}`);
  }
}
