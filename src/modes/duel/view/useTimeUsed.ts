import { useMotionValue, type MotionValue } from 'framer-motion';
import { use, useLayoutEffect } from 'react';
import { HostContext } from '../../../ui/host';
import type { RoundActor } from '../model/roundMachine';

/** The share of this round's shake that has gone, following the clock without rendering. */
export function useTimeUsed(round: RoundActor | undefined): MotionValue<number> {
  const { clock } = use(HostContext);
  const timeUsed = useMotionValue(0);

  useLayoutEffect(() => {
    timeUsed.set(0);
    if (!round || round.getSnapshot().context.untimed) return undefined;
    let shakeStart: number | undefined;

    function follow(shakeTicks: number): void {
      shakeStart ??= clock.now();
      timeUsed.set((clock.now() - shakeStart) / shakeTicks);
    }

    let wasShaking = round.getSnapshot().matches('shake');
    if (wasShaking) {
      // A view that arrives in mid-shake has only the round's timer to say how far it has got.
      const { shakeTicks } = round.getSnapshot().context;
      shakeStart = clock.now() + Math.max(0, ...clock.pending()) - shakeTicks;
      follow(shakeTicks);
    }
    return clock.onTick(() => {
      const snapshot = round.getSnapshot();
      const isShaking = snapshot.matches('shake');
      // The last tick of the shake is also the first of the reveal.
      if (isShaking || wasShaking) follow(snapshot.context.shakeTicks);
      wasShaking = isShaking;
    });
  }, [clock, round, timeUsed]);

  return timeUsed;
}
