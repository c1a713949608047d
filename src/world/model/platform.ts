import type { Random } from '../../engine/random';
import { blockOf, type Location, type World } from './blocks';
import { vectorAtTurn } from './headings';

/** A location at the same height, exactly `distance` away, in any direction with equal odds. */
export function nearbyLocation(origin: Location, distance: number, random: Random): Location {
  const direction = vectorAtTurn(random());
  return {
    x: origin.x + direction.x * distance,
    y: origin.y,
    z: origin.z + direction.y * distance,
  };
}

/** The world with 7x7 stone around the location's block. The given world is not changed. */
export function makePlatform(world: World, location: Location): World {
  return { ...world, platforms: [...world.platforms, blockOf(location)] };
}
