import { pushAddress, readAddress, reloadOnce, replaceAddress } from './address';
import type { Notices } from './notices';
import { isGameScene, type Scene } from './scene';
import type { SceneActor } from './sceneMachine';

export const NOT_DOWNLOADED =
  'That part of the game could not be downloaded. Check your connection and retry.';

export interface Navigation {
  go: (scene: Scene) => void;
  /** Starts the mode on screen from its beginning. */
  restart: () => void;
  /** Opens the scene on screen again, as a reload would. */
  reopen: () => void;
}

/** The scene that the address asks for. A bad address is explained and gives way to the title. */
export function enterAddress(notices: Notices): Scene {
  const { scene, problem } = readAddress();
  if (problem) {
    notices.add(problem);
    replaceAddress(scene);
  }
  return scene;
}

/** Keeps the scene machine and the browser's history in step. */
export function connectNavigation(
  actor: SceneActor,
  notices: Notices,
  signal: AbortSignal,
): Navigation {
  function go(scene: Scene): void {
    notices.clear();
    pushAddress(scene);
    actor.send({ type: 'go', scene });
  }

  function followAddress(): void {
    notices.clear();
    actor.send({ type: 'go', scene: enterAddress(notices) });
  }

  window.addEventListener('popstate', followAddress, { signal });

  // The ending has no address of its own. It keeps the finished game's, whose checkpoint leads back
  // to it.
  actor.on('concluded', ({ next }) => {
    if (next.name !== 'ending') replaceAddress(next);
  });

  actor.on('loadFailed', ({ error }) => {
    if (error instanceof Error && error.name === 'Refusal') {
      notices.add(error.message);
      replaceAddress({ name: 'title' });
      return;
    }
    if (reloadOnce()) return;
    notices.add(NOT_DOWNLOADED);
    // Pushed, so that Back still finds the checkpoint.
    pushAddress({ name: 'title' });
  });

  return {
    go,
    reopen: followAddress,
    restart() {
      const { scene } = actor.getSnapshot().context;
      if (!scene || !isGameScene(scene)) return;
      const fresh = { ...scene, bookmark: undefined };
      replaceAddress(fresh);
      actor.send({ type: 'go', scene: fresh });
    },
  };
}
