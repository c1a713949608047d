import { TICKS_PER_SECOND } from '../../../engine/ticks';
import { COINS_PER_GOLD } from '../../../rules/money';
import type { Outfit, Run } from './run';

export interface SneakResult extends Outfit {
  escaped: boolean;
  ticks: number;
  alarms: number;
  hits: number;
  /** No guard so much as wondered. */
  unseen: boolean;
  score: number;
  /** A rival reached the exit before her. */
  rivalFirst: boolean;
}

const POINTS = { escape: 2000, second: -5, alarm: -200, hit: -100, gold: 10, unseen: 500 };
/** Any escape beats being caught. */
const LOWEST_ESCAPE = 100;

export function resultOf(run: Run): SneakResult {
  const { escaped, tick, alarms, hits, health, purse, costume } = run;
  const unseen = run.glimpses + alarms === 0;
  const points =
    POINTS.escape +
    POINTS.second * Math.floor(tick / TICKS_PER_SECOND) +
    POINTS.alarm * alarms +
    POINTS.hit * hits +
    POINTS.gold * Math.floor(purse / COINS_PER_GOLD) +
    (unseen ? POINTS.unseen : 0);
  const score = escaped ? Math.max(LOWEST_ESCAPE, points) : 0;
  const rivalFirst = run.hunt?.rivalFirst ?? false;
  return { escaped, ticks: tick, alarms, hits, unseen, score, rivalFirst, health, purse, costume };
}
