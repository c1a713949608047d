import type { Clock } from '../engine/clock';
import type { Unsubscribe } from '../engine/listeners';
import { ticksToMs } from '../engine/ticks';
import { drawOnce } from '../ui/render/live';

const TICK_MS = ticksToMs(1);
/** Time beyond this between two frames is dropped, so a stall never fast-forwards the game. */
const LONGEST_FRAME_MS = 100;
/** Keeps 60 and 120 Hz frames off the tick boundary, where jitter would make steps uneven. */
const HEAD_START_MS = TICK_MS / 4;

/**
 * Turns display frames into ticks, and asks for frames only while the clock is busy.
 * `pace` is the share of real time that the game is given, so slow play changes no rule.
 */
export function driveClock(clock: Clock, onCrash: () => void, pace = (): number => 1): Unsubscribe {
  let request: number | null = null;
  let lastFrameAt: number | null = null;
  let owedMs = HEAD_START_MS;

  function frame(time: number): void {
    owedMs += pace() * Math.min(time - (lastFrameAt ?? time), LONGEST_FRAME_MS);
    const ticks = Math.floor(owedMs / TICK_MS);
    owedMs -= ticks * TICK_MS;
    try {
      drawOnce(() => clock.advance(ticks));
    } catch (error) {
      onCrash();
      throw error;
    } finally {
      request = null;
    }
    lastFrameAt = clock.isBusy() ? time : null;
    wake();
  }

  function wake(): void {
    if (request === null && clock.isBusy()) request = requestAnimationFrame(frame);
  }

  const stopWaking = clock.onWake(wake);
  wake();
  return () => {
    stopWaking();
    if (request !== null) cancelAnimationFrame(request);
  };
}
