import type { Recordings } from './recordings';

/** The key is in the tab's own storage, so that names and chat do not outlast the visit. */
const KEY = 'hexhand:last-replay';

/** Stores the last game whenever the page is hidden, as it is before a reload. */
export function storeLastGame({ last }: Recordings, signal: AbortSignal): void {
  function save(): void {
    const replay = document.hidden && last()?.replay();
    try {
      if (replay) window.sessionStorage.setItem(KEY, JSON.stringify(replay));
    } catch {
      // Storage is blocked or full, so the replay lasts only as long as the page.
    }
  }
  document.addEventListener('visibilitychange', save, { signal });
}

/** The stored game, not yet checked. It throws if storage is blocked or the text is damaged. */
export function storedLastGame(): unknown {
  return JSON.parse(window.sessionStorage.getItem(KEY) ?? 'null');
}
