import * as v from 'valibot';
import { between, count } from '../../../engine/fields';
import { health } from '../../../rules/fields';

// The title page loads this file with the adventure's save, so it imports none of the rules.

export const defenceProgress = v.object({
  health,
  wards: count,
  saucerShot: v.boolean(),
  /** The spirits that are left. It is 0 once the defence is over, however it went. */
  spirits: count,
  /** How far down the spirits have come, on average. */
  depth: between(0, 1000),
});

export type DefenceProgress = v.InferOutput<typeof defenceProgress>;

/** The result of a defence that was decided, but left before its last screen. */
export function decidedDefence(
  progress: DefenceProgress,
): Pick<DefenceProgress, 'health' | 'saucerShot'> | undefined {
  if (progress.spirits > 0 && !progress.health.dead) return undefined;
  return { health: progress.health, saucerShot: progress.saucerShot };
}
