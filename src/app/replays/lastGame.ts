import type { Recordings } from './recordings';

/** In the tab's own storage, so that names and chat do not outlast the visit. */
const KEY = 'hexhand:last-replay';

/** Puts the last game aside whenever the page is hidden, as it is before a reload. */
export function keepLastGame({ last }: Recordings, signal: AbortSignal): void {
  function keep(): void {
    const replay = document.hidden && last()?.replay();
    try {
      if (replay) window.sessionStorage.setItem(KEY, JSON.stringify(replay));
    } catch {
      // Blocked or full: the replay lasts only as long as the page.
    }
  }
  document.addEventListener('visibilitychange', keep, { signal });
}

/** What was put aside, unchecked. It throws if storage is blocked or the text is damaged. */
export function keptGame(): unknown {
  return JSON.parse(window.sessionStorage.getItem(KEY) ?? 'null');
}
