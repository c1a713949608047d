import type { Direction } from '../../engine/directions';
import type { Layout } from '../../modes/sneak';
import type { Area, Point } from '../../world/model/geometry';

/**
 * The objects in a block or in a street. Each field is a list, so that blocks can be concatenated.
 */
export interface Contents extends Pick<
  Layout,
  'clearings' | 'posts' | 'pickups' | 'lanterns' | 'banners'
> {
  spawns: Point[];
  teaSellers: Point[];
  gamblers: Point[];
}

/** Where a change of place takes each tile, and each way of facing. */
export interface Move {
  tile: (tile: Point) => Point;
  way: (way: Direction) => Direction;
}

export function shiftBy(offset: Point): Move {
  return { tile: ({ x, y }) => ({ x: x + offset.x, y: y + offset.y }), way: (way) => way };
}

const MIRRORED = { up: 'up', right: 'left', down: 'down', left: 'right' } as const;

export function mirrorWithin(width: number): Move {
  return { tile: ({ x, y }) => ({ x: width - 1 - x, y }), way: (way) => MIRRORED[way] };
}

export function moveArea({ x, y, width, height }: Area, { tile }: Move): Area {
  const [first, last] = [tile({ x, y }), tile({ x: x + width - 1, y })];
  return { x: Math.min(first.x, last.x), y: first.y, width, height };
}

export function moveContents(contents: Contents, move: Move): Contents {
  const onTile = <Thing extends { tile: Point }>(thing: Thing): Thing => ({
    ...thing,
    tile: move.tile(thing.tile),
  });
  const moveStop = <Stop extends { tile: Point; facing?: Direction }>(stop: Stop): Stop => ({
    ...onTile(stop),
    ...(stop.facing && { facing: move.way(stop.facing) }),
  });
  return {
    spawns: contents.spawns.map(move.tile),
    teaSellers: contents.teaSellers.map(move.tile),
    gamblers: contents.gamblers.map(move.tile),
    clearings: contents.clearings.map((clearing) => moveArea(clearing, move)),
    posts: contents.posts.map(({ start, stops: [first, ...rest], ...post }) => ({
      ...post,
      start: move.tile(start),
      stops: [moveStop(first), ...rest.map(moveStop)],
    })),
    pickups: contents.pickups.map(onTile),
    lanterns: contents.lanterns.map(onTile),
    banners: contents.banners.map(({ id, tiles }) => ({ id, tiles: tiles.map(move.tile) })),
  };
}

export function addUp(parts: readonly Contents[]): Contents {
  return {
    spawns: parts.flatMap(({ spawns }) => spawns),
    teaSellers: parts.flatMap(({ teaSellers }) => teaSellers),
    gamblers: parts.flatMap(({ gamblers }) => gamblers),
    clearings: parts.flatMap(({ clearings }) => clearings),
    posts: parts.flatMap(({ posts }) => posts),
    pickups: parts.flatMap(({ pickups }) => pickups),
    lanterns: parts.flatMap(({ lanterns }) => lanterns),
    banners: parts.flatMap(({ banners }) => banners),
  };
}

export function tradersIn({ teaSellers, gamblers }: Contents): Point[] {
  return [...teaSellers, ...gamblers];
}

export function tokensIn({ pickups }: Contents): Contents['pickups'] {
  return pickups.filter(({ kind }) => kind !== 'coin' && kind !== 'tea');
}

export function bannerTilesIn({ banners }: Contents): Point[] {
  return banners.flatMap(({ tiles }) => tiles);
}
