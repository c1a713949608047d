import { formatRoute, parseRoute, type Route } from './routes';
import { isModeScene, type Scene } from './scene';

/** What the game keeps in a history entry. */
interface Entry {
  bookmark?: unknown;
  /** The page has been reloaded once already because a mode would not load. */
  reloaded?: boolean;
}

function currentEntry(): Entry {
  const state: unknown = window.history.state;
  return typeof state === 'object' && state !== null ? state : {};
}

/** Where the address bar points, with the checkpoint that its history entry holds. */
export function readAddress(): Route {
  const route = parseRoute(window.location.hash);
  if (!isModeScene(route.scene)) return route;
  return { scene: { ...route.scene, bookmark: currentEntry().bookmark } };
}

export function pushAddress(scene: Scene): void {
  if (formatRoute(scene) === window.location.hash) replaceAddress(scene);
  else window.history.pushState(null, '', formatRoute(scene));
}

export function replaceAddress(scene: Scene): void {
  window.history.replaceState(null, '', formatRoute(scene));
}

export function keepBookmark(bookmark: unknown): void {
  try {
    window.history.replaceState({ bookmark } satisfies Entry, '');
  } catch {
    // A browser may refuse a page that does this often. The last bookmark stands until the next.
  }
}

/** Fetches a newly deployed build, once. Returns false when that would not help. */
export function reloadOnce(): boolean {
  const entry = currentEntry();
  if (entry.reloaded || !navigator.onLine) return false;
  window.history.replaceState({ ...entry, reloaded: true } satisfies Entry, '');
  window.location.reload();
  return true;
}
