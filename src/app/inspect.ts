import type { App } from './createApp';
import { INSPECT_OPTION } from './routes';

/** Opens the inspector whenever the address asks for it. `inspect` resolves once it is closed. */
export function inspectOnRequest(app: App, inspect: () => Promise<void>): void {
  let isOpen = false;

  async function follow(): Promise<void> {
    if (isOpen || !INSPECT_OPTION.test(window.location.search)) return;
    isOpen = true;
    // The game waits for the download, so that no tick goes unseen.
    app.isHeld.set(true);
    await inspect().catch(() =>
      app.notices.add('The inspector could not be downloaded. Check your connection and reload.'),
    );
    app.isHeld.set(false);
    isOpen = false;
  }

  // An address that has just been typed has no state. One that Back finds is no new request.
  window.addEventListener('popstate', ({ state }) => state ?? follow(), { signal: app.signal });
  void follow();
}
