import { gold } from '../../../rules/money';
import type { Mind } from './guards/mind';

export interface GuardBuild {
  /** The ticks that it takes to cross a tile. */
  pace: { patrol: number; chase: number; search: number };
  /** In tiles, on open ground. The kind's `rangeByCover` shortens it in cover. */
  sightRange: number;
  /** How far the guard keeps track of the player in a chase, if that is further. */
  chaseRange?: number;
  /** How long the guard's states last, where that differs from `MIND_TICKS`. */
  ticks?: Partial<Record<Mind, number>>;
}

/**
 * The classic maps' guard. Its chase is slower than the player on open ground, and faster in cover.
 */
export const PLAIN_GUARD: GuardBuild = {
  pace: { patrol: 22, chase: 11, search: 18 },
  sightRange: 6,
};

export const POINTS = { escape: 2000, second: -5, alarm: -200, hit: -100, gold: 10, unseen: 500 };
/** A token that is brought out is worth eight seconds. */
export const TOKEN_POINTS = 40;

/** The numbers that the Arcade's setup may change. */
export interface ClassicRules {
  /** The ticks that the player takes to cross a tile, by its cover. */
  pace: readonly [open: number, half: number, full: number];
  /** Half cover hides the player as full cover does. */
  cloaked: boolean;
  /** From how many tiles away the player can tell whether a clearing holds the platform. */
  lanternReach: number;
  pingTicks: number;
  /** Guards within this many tiles come to look at a ping. */
  earshot: number;
  /** What the tea seller asks, in coins, and the HP that it buys. */
  tea: { price: number; heals: number };
  /** Takes the place of every guard's own build. */
  guard?: GuardBuild | undefined;
  points?: typeof POINTS;
}

/** The adventure's costumes, charms and nights may also change these. */
export interface Rules extends ClassicRules {
  screen?: { length: number; ticks: number };
  /** In tiles. */
  scissorsReach?: number;
  /** A rock that a dog has gone for comes back to the pouch. */
  rocksReturn?: boolean;
  /** The HP that a guard's hit costs. */
  hitCost?: number;
  /** The player falls as soon as the rival reaches the platform. */
  isRaceFatal?: boolean;
  /** The alert that the street begins with. */
  firstAlert?: number;
  /** The player stops once in front of each hint's guard, and walks on at the next press. */
  stopsAtHints?: boolean;
}

export const PLAIN_RULES: Rules = {
  pace: [9, 12, 15],
  cloaked: false,
  lanternReach: 2,
  pingTicks: 180,
  earshot: 7,
  tea: { price: gold(8), heals: 2 },
  guard: PLAIN_GUARD,
  points: POINTS,
};

/** The rules of a street with a pouch. The player is slower, so that there is time to aim. */
export const STREET_RULES: Rules = { ...PLAIN_RULES, pace: [11, 13, 15], guard: undefined };
