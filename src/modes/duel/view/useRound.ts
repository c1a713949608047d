import { useMotionValue, type MotionValue } from 'framer-motion';
import type { Store } from '../../../engine/store';
import { useDraw } from '../../../ui/render/live';
import { useStore } from '../../../ui/useStore';
import type { Choice } from '../model/roundView';

function differOnlyInTime(before: Choice, after: Choice): boolean {
  return JSON.stringify(before) === JSON.stringify({ ...after, timeUsed: before.timeUsed });
}

/** Reads a duel's or a match's view. A tick renders nothing, and moves only the motion value. */
export function useRound<View extends Choice>(view: Store<View>): [View, MotionValue<number>] {
  const timeUsed = useMotionValue(view.get().timeUsed);
  useDraw(view, (now) => timeUsed.set(now.timeUsed));
  return [useStore<View>(view, undefined, differOnlyInTime), timeUsed];
}
