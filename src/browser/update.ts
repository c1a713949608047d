import { activateWaiting, leaveStates } from './serviceWorker';

/** Loads the newest build that the host has, in place of the offline copy if there is one. */
export async function updateAndReload(): Promise<void> {
  try {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration?.update();
    if (registration?.installing) await leaveStates(registration.installing, ['installing']);
    if (registration) await activateWaiting(registration);
  } catch {
    // Plain HTTP has no offline copy, so a reload is all that it takes.
  }
  window.location.reload();
}
