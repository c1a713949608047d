import type { Cue } from '../../../engine/cues';
import { seedRandom, type RandomState } from '../../../engine/random';
import { createWorld, isObstacle, surfaceAt, type World } from '../../../world/model/blocks';
import { isSame, type Point } from '../../../world/model/geometry';
import { LANTERN_RADIUS, tilesAround, type Ping, type Sighting } from '../../../world/model/search';
import { addMessage, type Message } from './log';
import { placeRacer, type Racer } from './racer';
import { nameOf, type Seats } from './seats';
import type { Tuning } from './tuning';

/** Waits for a move event onto its tile. The `goal` watcher ends the round. */
export interface Watcher {
  purpose: 'goal' | 'announce';
  tile: Point;
}

/** What a person's ping said, left where she stood. */
export interface Mark extends Ping {
  id: number;
  seat: number;
}

/** The night world, and everyone in it. */
export interface Meadow {
  tuning: Tuning;
  seed: number;
  tick: number;
  /** The tick at which the latest round began. */
  roundStart: number;
  random: RandomState;
  world: World;
  racers: readonly Racer[];
  watchers: readonly Watcher[];
  /** The seats that reached the goal first. */
  winners: readonly number[];
  /** Move events so far: each is one racer entering a new block. */
  moves: number;
  marks: readonly Mark[];
  log: readonly Message[];
  /** What has happened and not yet been heard. */
  cues: readonly Cue[];
}

const ORIGIN: Point = { x: 0, y: 0 };

export function createMeadow(tuning: Tuning, seats: Seats, seed: number): Meadow {
  const empty: Meadow = {
    tuning,
    seed,
    tick: 0,
    roundStart: 0,
    random: seedRandom(seed),
    world: createWorld(),
    racers: [],
    watchers: [],
    winners: [],
    moves: 0,
    marks: [],
    log: [],
    cues: [],
  };
  return gather(empty, seats, ORIGIN);
}

/** Clears away platforms, goal and marks, and stands everyone on one block. */
export function gather(meadow: Meadow, seats: Seats, camp = ORIGIN): Meadow {
  const racers = seats.flatMap(({ by }, seat) =>
    by === 'nobody' ? [] : [placeRacer(seat, nameOf(seats, seat), camp)],
  );
  return {
    ...meadow,
    world: createWorld({ seed: meadow.seed, camp }),
    racers,
    watchers: meadow.watchers.filter(({ purpose }) => purpose !== 'goal'),
    winners: [],
    marks: [],
  };
}

export function goalOf({ watchers }: Meadow): Point | undefined {
  return watchers.find(({ purpose }) => purpose === 'goal')?.tile;
}

export function racerIn({ racers }: Meadow, seat: number): Racer | undefined {
  return racers.find((racer) => racer.seat === seat);
}

export function withRacer(meadow: Meadow, seat: number, change: (racer: Racer) => Racer): Meadow {
  const racers = meadow.racers.map((racer) => (racer.seat === seat ? change(racer) : racer));
  return { ...meadow, racers };
}

export function withCue(meadow: Meadow, cue: Cue): Meadow {
  return { ...meadow, cues: [...meadow.cues, cue] };
}

export function tell(meadow: Meadow, kind: Message['kind'], text: string): Meadow {
  return { ...meadow, log: addMessage(meadow.log, kind, text) };
}

/** A block as players type and read it: x, then z. */
export function formatTile({ x, y }: Point): string {
  return `${x}, ${y}`;
}

/** All that a lantern on this tile shows, to a player and to a bot alike. */
export function litFrom(meadow: Meadow, here: Point): Sighting[] {
  const goal = goalOf(meadow);
  return tilesAround(here, LANTERN_RADIUS).map((tile): Sighting => {
    if (goal && isSame(goal, tile)) return { tile, surface: 'goal' };
    const block = surfaceAt(meadow.world, tile);
    if (block === 'stone') return { tile, surface: 'stone' };
    return { tile, surface: isObstacle(block) ? 'blocked' : 'open' };
  });
}
