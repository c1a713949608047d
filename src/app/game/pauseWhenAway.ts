import { watchAbsence } from '../../input/windowFocus';
import type { App } from '../createApp';

/** These scenes do not pause, because people watch them from a chat, Tiled or a file picker. */
const WATCHED_SCENES = new Set<string | undefined>(['replay', 'workshop']);

/** Pauses the game when the player is no longer looking at it. */
export function pauseWhenAway({ actor, isHeld }: App, signal: AbortSignal): void {
  const isAway = watchAbsence(signal);

  function pauseIfAway(): void {
    if (isHeld.get()) return;
    const { scene, game } = actor.getSnapshot().context;
    const isHidden = document.hidden || document.visibilityState === 'hidden';
    // A game that only waits for the player needs no menu over it.
    const isAtRisk = game?.session.isBusy && !WATCHED_SCENES.has(scene?.name);
    if (isHidden || (isAway.get() && isAtRisk)) actor.send({ type: 'pause' });
  }

  document.addEventListener('visibilitychange', pauseIfAway, { signal });
  isAway.subscribe(pauseIfAway);
  // The player may leave while a game is loading.
  actor.subscribe((snapshot) => {
    if (isAway.get() && snapshot.matches({ playing: 'running' })) pauseIfAway();
  });
}
