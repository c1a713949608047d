import { TICKS_PER_SECOND } from '../../../engine/ticks';
import type { Deeds } from '../../../rules/deeds';
import { COINS_PER_GOLD } from '../../../rules/money';
import { sizeOf, type Pouch } from '../../../rules/pouch';
import { POINTS, TOKEN_POINTS } from './rules';
import type { Outfit, SeenRun } from './run';

export interface SneakResult extends Outfit {
  escaped: boolean;
  ticks: number;
  alarms: number;
  hits: number;
  hpLost: number;
  /** The paper wards picked up. */
  charms: number;
  deeds: Deeds;
  /** No guard grew suspicious or raised an alarm. */
  unseen: boolean;
  score: number;
  /** A rival reached the exit before the player. */
  rivalFirst: boolean;
  /** A classic map is played with no pouch. */
  pouch?: Pouch;
  rivalPouch?: Pouch;
}

/** Any escape beats being caught. */
const LOWEST_ESCAPE = 100;

export function resultOf(run: SeenRun): SneakResult {
  const { escaped, tick, alarms, hits, hpLost, charms, health, purse, costume, kit, hunt } = run;
  const unseen = run.glimpses + alarms === 0;
  const worth = run.rules.points ?? POINTS;
  const points =
    worth.escape +
    worth.second * Math.floor(tick / TICKS_PER_SECOND) +
    worth.alarm * alarms +
    worth.hit * hits +
    worth.gold * Math.floor(purse / COINS_PER_GOLD) +
    TOKEN_POINTS * (kit ? sizeOf(kit.pouch) : 0) +
    (unseen ? worth.unseen : 0);
  const score = escaped ? Math.max(LOWEST_ESCAPE, points) : 0;
  const rivalFirst = hunt?.rivalFirst ?? false;
  const outfit = { health, purse, costume };
  return {
    ...outfit,
    escaped,
    ticks: tick,
    alarms,
    hits,
    hpLost,
    charms,
    deeds: run.deeds,
    unseen,
    score,
    rivalFirst,
    ...(kit && { pouch: kit.pouch }),
    ...(kit && hunt && { rivalPouch: hunt.rival.pouch }),
  };
}
