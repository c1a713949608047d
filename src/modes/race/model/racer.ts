import type { Direction } from '../../../engine/directions';
import type { Point } from '../../../world/model/geometry';
import { warmthOf, type Ping } from '../../../world/model/search';
import type { Seeker } from '../../../world/model/seeker';
import {
  HANDS_OFF,
  pressDirection,
  releaseDirection,
  type Steering,
} from '../../../world/model/steering';
import { standAt, tileOf, type Walker } from '../../../world/model/walker';

export interface Racer {
  seat: number;
  name: string;
  walker: Walker;
  steering: Steering;
  /** The way she came this round, from its start. */
  path: readonly Point[];
  ping: Ping | null;
  /** A bot's mind; a person has none. */
  seeker: Seeker | null;
}

export const LONGEST_PATH = 400;

export function placeRacer(seat: number, name: string, tile: Point): Racer {
  const walker = standAt(tile);
  return { seat, name, walker, steering: HANDS_OFF, path: [tile], ping: null, seeker: null };
}

export function press(racer: Racer, direction: Direction): Racer {
  return { ...racer, steering: pressDirection(racer.steering, direction) };
}

export function release(racer: Racer, direction: Direction): Racer {
  return { ...racer, steering: releaseDirection(racer.steering, direction) };
}

/** A full path drops every other point, so it keeps its shape and a bounded size. */
export function extendPath(path: readonly Point[], tile: Point): readonly Point[] {
  const kept = path.length < LONGEST_PATH ? path : path.filter((_, index) => index % 2 === 0);
  return [...kept, tile];
}

export function canPing({ ping }: Racer, tick: number, pingTicks: number): boolean {
  return ping === null || tick - ping.tick >= pingTicks;
}

/** Compares where she is with her last ping, or else with the start. */
export function pingFrom(racer: Racer, goal: Point, tick: number): Ping {
  const tile = tileOf(racer.walker);
  return { warmth: warmthOf(goal, racer.ping?.tile ?? racer.path[0] ?? tile, tile), tile, tick };
}
