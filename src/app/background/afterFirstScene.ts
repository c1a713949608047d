import { waitFor } from 'xstate';
import type { SceneActor } from '../sceneMachine';

const QUIET_MS = 2000;

/**
 * Runs `load` once: at the player's first input, when a game starts, or after two seconds. Until
 * then the network is left to the first menu's art and fonts.
 */
export function afterFirstScene(actor: SceneActor, load: () => void): void {
  void new Promise((resolve) => {
    setTimeout(resolve, QUIET_MS);
    for (const type of ['pointermove', 'pointerdown', 'keydown']) {
      window.addEventListener(type, resolve, { once: true });
    }
    waitFor(actor, (snapshot) => snapshot.matches('playing')).then(resolve, resolve);
  }).then(load);
}
