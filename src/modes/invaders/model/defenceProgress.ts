import * as v from 'valibot';
import { between, count } from '../../../engine/fields';
import { health, pouch } from '../../../rules/fields';
import type { Health } from '../../../rules/health';
import type { Pouch } from '../../../rules/pouch';
import { deeds, NO_DEEDS, savedSky, type ChainDeeds } from './chains/fields';

// The title page loads this file with the adventure's save, so it imports none of the rules.

/** A checkpoint from the first release has `depth`, and none of the fields after it. */
export const defenceProgress = v.object({
  health,
  wards: count,
  saucerShot: v.boolean(),
  /** The spirits that are in the sky. It is 0 once the defence is over, however it went. */
  spirits: count,
  /** How far down the spirits have come, on average. */
  depth: v.optional(between(0, 1000)),
  pouch: v.optional(pouch),
  deeds: v.optional(deeds),
  /** It is left out once the defence is over. */
  sky: v.optional(savedSky),
});

export type DefenceProgress = v.InferOutput<typeof defenceProgress>;

/** The part of a defence's result that its checkpoints also know. */
export interface Defended {
  health: Health;
  saucerShot: boolean;
  pouch: Pouch;
  deeds: ChainDeeds;
}

/** `brought` has the player's starting pouch, for a checkpoint that has none. */
export function defendedSoFar(progress: DefenceProgress, brought: { pouch: Pouch }): Defended {
  const { saucerShot } = progress;
  return {
    health: progress.health,
    saucerShot,
    pouch: progress.pouch ?? brought.pouch,
    deeds: progress.deeds ?? { ...NO_DEEDS, fish: saucerShot ? 1 : 0 },
  };
}

/** The result of a defence that was decided, but left before its last screen. */
export function decidedDefence(
  progress: DefenceProgress,
  brought: { pouch: Pouch },
): Defended | undefined {
  const goesOn = (progress.spirits > 0 || progress.sky !== undefined) && !progress.health.dead;
  return goesOn ? undefined : defendedSoFar(progress, brought);
}
