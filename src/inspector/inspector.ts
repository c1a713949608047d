import type { App } from '../app/createApp';
import { asksForPause, showInAddress } from './address';
import { workerUrl } from './elk';
import { keepOffline } from './offline';
import { openInspector } from './open';

/** Back may find an address that still has `?inspect`, and a reload there would reopen it. */
function tidyOldEntry({ state }: PopStateEvent): void {
  if (state) showInAddress('closed');
}

/** Opens the inspector that the page's address asked for, and resolves once it has been closed. */
export async function inspectPage(app: App, game: HTMLElement): Promise<void> {
  const life = new AbortController();
  const { signal } = life;
  const { isPaused } = openInspector(app, { game, isPaused: asksForPause(), life });

  const show = (): void => showInAddress(isPaused.get() ? 'paused' : 'running');
  show();
  isPaused.subscribe(show);
  // Each scene has an entry of its own, which may date from before the inspector was opened.
  const stopShowing = app.state.subscribe(show);
  window.removeEventListener('popstate', tidyOldEntry);

  // This fails where the browser has no cache, as on plain HTTP. The inspector then needs its host.
  if (import.meta.env.PROD) keepOffline([import.meta.url, workerUrl]).catch(() => {});

  await new Promise((resolve) => signal.addEventListener('abort', resolve));
  stopShowing();
  showInAddress('closed');
  window.addEventListener('popstate', tidyOldEntry, { signal: app.signal });
}
