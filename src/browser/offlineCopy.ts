import { activateWaiting } from './serviceWorker';

const WORKER_URL = `${import.meta.env.BASE_URL}sw.js`;

export interface OfflineCopy {
  /** Asks the host for a newer build, which then downloads in the background. */
  check: () => void;
  /** Resolves once a reload would open the newest build that has been downloaded. */
  adoptNewest: () => Promise<void>;
}

/** Whether the address now serves another site, which the offline copy would hide for ever. */
async function hasMovedOut(): Promise<boolean> {
  const { ok, status, headers } = await fetch(WORKER_URL, { method: 'HEAD', cache: 'no-store' });
  if (ok) return headers.get('content-type')?.includes('text/html') ?? false;
  return status === 404 || status === 410;
}

/**
 * Starts the service worker that keeps the game for offline play. It never reloads the page.
 * Rejects where the browser allows no worker, as on plain HTTP.
 */
export async function keepOfflineCopy(onNewerBuild: () => void): Promise<OfflineCopy> {
  const workers = navigator.serviceWorker;
  let { controller } = workers;
  // Another tab took the update, so this one is behind.
  workers.addEventListener('controllerchange', () => {
    if (controller) onNewerBuild();
    controller = workers.controller;
  });
  const registration = await workers.register(WORKER_URL);

  function checkForWaiting(): void {
    // The very first worker also waits for a moment, with no older one before it.
    if (registration.waiting && registration.active) onNewerBuild();
    registration.installing?.addEventListener('statechange', checkForWaiting);
  }
  registration.addEventListener('updatefound', checkForWaiting);
  checkForWaiting();

  async function update(): Promise<void> {
    try {
      await registration.update();
    } catch {
      if (await hasMovedOut()) await registration.unregister();
    }
  }

  return {
    check() {
      // A host that cannot be reached is asked again next time.
      if (navigator.onLine) update().catch(() => {});
    },
    adoptNewest: () => activateWaiting(registration),
  };
}
