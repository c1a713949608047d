import { createWakeLock } from '../../browser/wakeLock';
import type { Unsubscribe } from '../../engine/listeners';
import type { App } from '../createApp';

/** A pad that has lain still for this long has been put down. */
export const PAD_IDLE_MS = 180_000;

/** Keys and touches keep a screen awake by themselves. A pad does not, and nor does watching. */
export function keepScreenAwake({ actor, controller, roomOnShow }: App): void {
  const setAwake = createWakeLock();
  let padTimer: number | undefined;
  let stopFollowing: Unsubscribe | undefined;

  function update(): void {
    const snapshot = actor.getSnapshot();
    const { scene, game } = snapshot.context;
    // A replay has a timer only while it plays.
    const isWanted = scene?.name === 'replay' ? game?.session.isBusy : padTimer !== undefined;
    const isWatched = snapshot.matches({ playing: 'running' }) && isWanted === true;
    // A phone that locks in a room's match keeps everyone waiting.
    setAwake(!document.hidden && (isWatched || roomOnShow.get()?.isPlaying === true));
  }

  function noteInput(): void {
    const isPadPlay =
      controller.get().device === 'pad' && actor.getSnapshot().matches({ playing: 'running' });
    window.clearTimeout(padTimer);
    padTimer = isPadPlay ? window.setTimeout(putPadDown, PAD_IDLE_MS) : undefined;
    update();
  }

  function putPadDown(): void {
    padTimer = undefined;
    update();
  }

  function followScene(): void {
    const { scene, game } = actor.getSnapshot().context;
    stopFollowing?.();
    stopFollowing = scene?.name === 'replay' ? game?.session.subscribe(update) : undefined;
    noteInput();
  }

  controller.interceptors.add(() => {
    noteInput();
    return false;
  });
  controller.subscribe(noteInput);
  actor.subscribe(followScene);
  roomOnShow.subscribe(update);
  // Browsers give a hidden page no lock, as when a replay opens in a tab behind.
  document.addEventListener('visibilitychange', update);
  followScene();
}
