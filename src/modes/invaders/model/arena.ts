import type { CueQueue } from '../../../engine/cues';
import type { RandomState } from '../../../engine/random';
import { formRack, lowestEdgeOf, type Rack } from './alien';
import { darkBoard, type Board } from './board';
import type { Bomb, Shot } from './bullet';
import { CANNON, livesOf, NEW_CANNON, resetCannon, type Cannon } from './cannon';
import { FIELD } from './field';
import type { Saucer } from './saucer';
import { raiseShields, shelterOver, type Shield } from './shield';
import { rampAt, type Tuning } from './tuning';

/** A brief effect that shows where a hit or a jam happened. */
export interface Flare {
  id: number;
  kind: 'burst' | 'spark' | 'points';
  x: number;
  y: number;
  points: number;
  bornAt: number;
}

export const FLARE_TICKS: Record<Flare['kind'], number> = { burst: 16, spark: 8, points: 32 };

export interface Tally {
  shots: number;
  piercers: number;
  kills: number;
  saucers: number;
  jams: number;
}

/** The state that carries over from one wave to the next. */
export interface Standing {
  wave: number;
  score: number;
  timesShot: number;
  reinforced: boolean;
  tally: Tally;
  saucerIn: number;
  random: RandomState;
}

/** Everything in play but the spirits. The classic game and Chains share it. */
export interface Battlefield extends CueQueue, Omit<Standing, 'timesShot' | 'reinforced'> {
  tuning: Tuning;
  /** Every lit key must be pressed for one shot. */
  chord: boolean;
  /** Ticks since the wave began. */
  tick: number;
  cannon: Cannon;
  board: Board;
  shots: readonly Shot[];
  bombs: readonly Bomb[];
  shields: readonly Shield[];
  saucer: Saucer | null;
  flares: readonly Flare[];
  bombsAt: number;
  /** The rack stands still until this tick, which makes a kill feel heavy. */
  heldUntil: number;
  /** When the march last sounded, and whether that was the left foot. */
  footfall: { at: number; left: boolean };
  /** A bomb has just hit the cannon. */
  struck: boolean;
  lastId: number;
}

/** Everything in play in the classic game. */
export interface Arena extends Battlefield {
  rack: Rack;
}

export function newStanding({ saucer }: Tuning, random: RandomState): Standing {
  const tally = { shots: 0, piercers: 0, kills: 0, saucers: 0, jams: 0 };
  const cannon = { timesShot: 0, reinforced: false };
  return { wave: 1, score: 0, ...cannon, tally, saucerIn: saucer.every, random };
}

export function standingOf({
  wave,
  score,
  cannon,
  tally,
  saucerIn,
  random,
}: Battlefield): Standing {
  const { timesShot, reinforced } = cannon;
  return { wave, score, timesShot, reinforced, tally, saucerIn, random };
}

export function setBattlefield(tuning: Tuning, chord: boolean, standing: Standing): Battlefield {
  const { wave, score, timesShot, reinforced, tally, saucerIn, random } = standing;
  return {
    tuning,
    chord,
    wave,
    score,
    tally,
    saucerIn,
    random,
    tick: 0,
    cannon: { ...NEW_CANNON, timesShot, reinforced },
    board: darkBoard(1),
    shots: [],
    bombs: [],
    shields: raiseShields(tuning.shields),
    saucer: null,
    flares: [],
    bombsAt: rampAt(tuning.truce, wave),
    heldUntil: 0,
    footfall: { at: 0, left: true },
    struck: false,
    lastId: 0,
    cues: [],
  };
}

export function setArena(tuning: Tuning, chord: boolean, standing: Standing): Arena {
  return { ...setBattlefield(tuning, chord, standing), rack: formRack(tuning, standing.wave) };
}

/** The board lights again at once, and the bombs wait a moment. */
export function afterBreak<A extends Battlefield>(arena: A): A {
  const board = darkBoard(arena.tick + 1);
  return { ...arena, board, struck: false, bombsAt: arena.tick + arena.tuning.truce.limit };
}

export function afterHit<A extends Battlefield>(arena: A): A {
  return { ...afterBreak(arena), cannon: resetCannon(arena.cannon) };
}

/** Empties the sky of all but aliens and the saucer, for a break in play. */
export function ceaseFire<A extends Battlefield>(arena: A): A {
  return { ...arena, shots: [], bombs: [], board: darkBoard(Infinity) };
}

export function livesIn({ cannon, tuning }: Battlefield): number {
  return livesOf(cannon, tuning.cannon.hitsToDestroy);
}

export function isJammed({ cannon, tick }: Battlefield): boolean {
  return tick < cannon.jammedUntil;
}

/** The spirits have landed when they come down to the cannon's wheels. */
export const LANDING_Y = FIELD.ground - 16;

export function haveLanded({ rack }: Arena): boolean {
  return lowestEdgeOf(rack) > LANDING_Y;
}

const HALF_COVER_FROM = 1 / 3;

/** The cover that the HUD shows: 0 for none, 1 for half, and 2 if no gap is left over the cannon. */
export function coverOn({ shields, cannon }: Battlefield): number {
  const shelter = shelterOver(shields, cannon.x, CANNON.width);
  if (shelter >= 1) return 2;
  return shelter >= HALF_COVER_FROM ? 1 : 0;
}

export function withFlare<A extends Battlefield>(
  arena: A,
  kind: Flare['kind'],
  { x, y }: { x: number; y: number },
  points = 0,
): A {
  const id = arena.lastId + 1;
  const flare = { id, kind, x, y, points, bornAt: arena.tick };
  return { ...arena, lastId: id, flares: [...arena.flares, flare] };
}

export function counted<A extends Battlefield>(arena: A, what: keyof Tally): A {
  return { ...arena, tally: { ...arena.tally, [what]: arena.tally[what] + 1 } };
}
