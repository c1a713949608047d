import { gold } from '../../../rules/money';

/** The numbers that a setup may change. */
export interface Rules {
  /** Her ticks a tile, by cover. */
  pace: readonly [open: number, half: number, full: number];
  /** Half cover hides her as full cover does. */
  cloaked: boolean;
  /** From how many tiles away she can tell whether a clearing holds the platform. */
  lanternReach: number;
  pingTicks: number;
  /** Guards within this many tiles come to look at a ping. */
  earshot: number;
  /** What the tea seller asks, in coins, and the HP that it buys. */
  tea: { price: number; heals: number };
}

export const PLAIN_RULES: Rules = {
  pace: [9, 12, 15],
  cloaked: false,
  lanternReach: 2,
  pingTicks: 180,
  earshot: 7,
  tea: { price: gold(8), heals: 2 },
};
