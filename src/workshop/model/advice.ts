import { DIRECTIONS } from '../../engine/directions';
import { NO_EXIT, type Layout } from '../../modes/sneak';
import { contains, neighbour, type Point, type Zone } from '../../world/model/geometry';
import type { Patches } from './patches';
import { bannersInTheWay, guardAdviceOn } from './pouchAdvice';
import { findTile, placeOf } from './regions';
import { listed } from './remark';

type RegionAt = (tile: Point) => number;

/** Whether the player can come to any tile of a zone, on foot or by teleports. */
function reachFrom({ map, spawn, triggers }: Layout, regionAt: RegionAt): (zone: Zone) => boolean {
  const regions = new Set([regionAt(spawn)]);
  const canReach = (zone: Zone): boolean =>
    findTile(
      map,
      (tile) => regionAt(tile) > 0 && regions.has(regionAt(tile)) && contains(zone, tile),
      zone,
    ) !== undefined;
  const waiting = new Set(
    triggers.filter(({ script }) => script.some((line) => line.do === 'teleport')),
  );
  for (let known = 0; known < regions.size;) {
    known = regions.size;
    for (const trigger of waiting) {
      if (!canReach(trigger.area)) continue;
      waiting.delete(trigger);
      for (const line of trigger.script) if (line.do === 'teleport') regions.add(regionAt(line));
    }
  }
  return canReach;
}

function outOfReach(layout: Layout, canReach: (zone: Zone) => boolean): string[] {
  const { map, pickups, triggers, gambler, teaSeller, lanterns, banners, hints } = layout;
  const canVisit = (tile: Point): boolean => canReach({ ...tile, width: 1, height: 1 });
  const canStandBy = (tile: Point): boolean =>
    DIRECTIONS.some((way) => canVisit(neighbour(tile, way)));
  const person = (name: string, tile: Point | null | undefined): string[] =>
    tile && !canStandBy(tile) ? [`the ${name} at ${placeOf(map, tile)}`] : [];
  return [
    ...person('gambler', gambler),
    ...person('tea seller', teaSeller),
    ...triggers.filter(({ area }) => !canReach(area)).map(({ id }) => `trigger ${id}`),
    ...pickups.filter(({ tile }) => !canVisit(tile)).map(({ kind, id }) => `${kind} ${id}`),
    ...lanterns.filter(({ tile }) => !canVisit(tile)).map(({ id }) => `lantern ${id}`),
    ...banners.filter(({ tiles }) => !tiles.some(canVisit)).map(({ id }) => `banner ${id}`),
    ...hints.filter(({ area }) => !canReach(area)).map(({ id }) => `hint ${id}`),
  ];
}

/** What a map could do with, but plays without. */
export function extrasFor({ map, exit }: Layout): string[] {
  const extras: string[] = [];
  if (!findTile(map, ({ x, y }) => map.ground.tagAt(x, y) !== 0)) {
    extras.push('No terrain tags. Give tiles an int property terrainTag: 1 is half cover, 2 full.');
  }
  if (exit === NO_EXIT) extras.push('No exit. Add a rectangle of class exit.');
  return extras;
}

/** What is wrong with a map's walls and banners: there are no walls, or something is shut away. */
export function adviceOn(layout: Layout, regionAt: RegionAt, patches?: Patches): string[] {
  const { map, exit, posts } = layout;
  const { ground } = map;
  const advice: string[] = [];
  if (!findTile(map, ({ x, y }) => ground.isSolid(x, y))) {
    advice.push('No walls. Pick them in Walls from, or give tiles the bool property solid.');
  }
  const canReach = reachFrom(layout, regionAt);
  if (exit !== NO_EXIT && !canReach(exit)) advice.push('No way leads from the start to the exit.');
  else if (patches) advice.push(...bannersInTheWay(layout, patches));
  const stranded = outOfReach(layout, canReach);
  if (stranded.length > 0) advice.push(`No way leads to ${listed(stranded)}.`);

  // A guard cuts no banner.
  const patchAt = patches?.at ?? regionAt;
  const stuck = posts
    .filter(({ start, stops }) => stops.some(({ tile }) => patchAt(tile) !== patchAt(start)))
    .map(({ start }) => placeOf(map, start));
  if (stuck.length === 1) advice.push(`The guard at ${stuck[0]} cannot reach all of his route.`);
  else if (stuck.length > 1) {
    advice.push(
      `These guards cannot reach all of their routes: ${listed(stuck.map((at) => `(${at})`))}.`,
    );
  }
  return [...advice, ...guardAdviceOn(layout)];
}
