import type { Store } from '../../../../engine/store';
import type { Shape } from '../../../../rules/janken';
import { useStore } from '../../../../ui/useStore';
import { hintIn, isOnShow } from '../../model/lessons';
import type { SneakView } from '../../model/sneakView';
import { previewOf, type Preview } from '../../model/tricks/preview';
import { verdictsOn, type Verdict } from './verdicts';

/** What the trick that is being aimed would do. */
export function aimIn({ phase, run }: SneakView): Preview | null {
  return phase === 'sneaking' && run.kit?.aiming ? previewOf(run, run.kit.aiming) : null;
}

/** What the scissors would cut now, while no trick is being aimed. */
export function chanceIn({ phase, run }: SneakView): Preview | null {
  if (phase !== 'sneaking' || !run.kit || run.kit.aiming) return null;
  const preview = previewOf(run, 'scissors');
  return preview.refusal ? null : preview;
}

/** The trick that Rin's line is telling the player to try, unless this is too soon for it. */
export function hintedIn({ run }: SneakView): Shape | null {
  const hint = hintIn(run);
  if (!hint || !isOnShow(run, hint)) return null;
  const isTooSoon = verdictsOn(run, previewOf(run, hint.shape)).some(({ warning }) => warning);
  return isTooSoon ? null : hint.shape;
}

/** What those nearby would do about the trick that is being aimed. */
export function verdictsIn(now: SneakView): Verdict[] | null {
  const preview = aimIn(now);
  return preview && verdictsOn(now.run, preview);
}

const isAlike = (a: unknown, b: unknown): boolean =>
  a === b || JSON.stringify(a) === JSON.stringify(b);

/** A preview is made anew on every tick, but renders only when it has changed. */
export function usePreview<Part>(view: Store<SneakView>, select: (now: SneakView) => Part): Part {
  return useStore(view, select, isAlike);
}
