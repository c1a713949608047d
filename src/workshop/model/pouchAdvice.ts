import { GUARD_KINDS, isInPool, type Layout } from '../../modes/sneak';
import { STARTING_POUCH } from '../../rules/pouch';
import { contains, type Point, type Zone } from '../../world/model/geometry';
import type { Patches } from './patches';
import { findTile, placeOf } from './regions';
import { listed, remark } from './remark';

function patchesUnder({ map }: Layout, { at }: Patches, zone: Zone): number[] {
  const found = new Set<number>();
  function note(tile: Point): boolean {
    if (contains(zone, tile)) found.add(at(tile));
    return false;
  }
  findTile(map, note, zone);
  return [...found].filter(Boolean);
}

/**
 * Spreads from the start, through every banner in reach at once, for one pair of scissors a round.
 * No player can do better, so a way that this cannot afford is closed to all.
 */
export function bannersInTheWay(layout: Layout, patches: Patches): string[] {
  const exit = patchesUnder(layout, patches, layout.exit);
  if (exit.length === 0) return [];
  const jumps = layout.triggers.flatMap(({ area, script }) => {
    const to = script.flatMap((line) => (line.do === 'teleport' ? patches.at(line) : []));
    return to.length > 0 ? [{ from: patchesUnder(layout, patches, area), to }] : [];
  });
  const reached = new Set([patches.at(layout.spawn)]);
  const isReached = (patch: number): boolean => reached.has(patch);
  const named = (some: Patches['banners']): string => listed(some.map(({ id }) => `banner ${id}`));
  let first: Patches['banners'] = [];

  for (let cuts = 0; ; cuts += 1) {
    for (let known = 0; known < reached.size;) {
      known = reached.size;
      for (const { from, to } of jumps)
        if (from.some(isReached)) to.forEach((one) => reached.add(one));
    }
    if (exit.some(isReached)) {
      const advice = 'so a player who spends the scissors elsewhere is shut in. Add a way round';
      return cuts > 0 ? [`The exit lies beyond ${named(first)}, ${advice}.`] : [];
    }
    const next = patches.banners.filter(
      ({ patch, beside }) => !isReached(patch) && [...beside].some(isReached),
    );
    if (next.length === 0) return [];
    const found = layout.pickups.filter(
      ({ kind, tile }) => kind === 'scissors' && isReached(patches.at(tile)),
    );
    if (cuts >= STARTING_POUCH.scissors + found.length) {
      const advice = 'Add a scissors token before it, or a way round';
      return [
        `The player has no scissors left for ${named(next)} on the way to the exit. ${advice}.`,
      ];
    }
    if (cuts === 0) first = next;
    for (const { patch, beside } of next) {
      for (const one of [patch, ...[...beside].filter((other) => other > 0)]) reached.add(one);
    }
  }
}

/** What is wrong with a map's sleepers and bell-ringers. */
export function guardAdviceOn({ map, posts, lanterns }: Layout): string[] {
  const unlit = posts.flatMap(({ kind, start }) =>
    kind && GUARD_KINDS[kind].needsLight && !lanterns.some((one) => isInPool(one, start))
      ? [`the ${kind} at ${placeOf(map, start)}`]
      : [],
  );
  const allSleep = posts.length > 0 && posts.every(({ wakes }) => wakes);
  return [
    ...(allSleep ? ['Every guard sleeps, so no alarm can wake one. Take wakes off a guard.'] : []),
    ...remark('Under no lantern, so scissors cannot blind him', unlit),
  ];
}
