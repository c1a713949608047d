import { gold } from '../../../rules/money';

export interface GuardBuild {
  /** Ticks a tile. */
  pace: { patrol: number; chase: number; search: number };
  /** In tiles. Half cover halves it. */
  sightRange: number;
}

/** A chasing guard is slower than the player on open ground, and faster in cover. */
export const PLAIN_GUARD: GuardBuild = {
  pace: { patrol: 22, chase: 11, search: 18 },
  sightRange: 6,
};

export const POINTS = { escape: 2000, second: -5, alarm: -200, hit: -100, gold: 10, unseen: 500 };

/** The numbers that a setup may change. */
export interface Rules {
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
  guard?: GuardBuild;
  points?: typeof POINTS;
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
