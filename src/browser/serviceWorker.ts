/** Resolves once the worker has changed to a state that is not one of these. */
export function leaveStates(worker: ServiceWorker, states: ServiceWorkerState[]): Promise<void> {
  return new Promise((resolve) => {
    worker.addEventListener('statechange', () => states.includes(worker.state) || resolve());
  });
}

/** Has a newer worker that is waiting take over, so that a reload opens its build. */
export async function activateWaiting({ waiting }: ServiceWorkerRegistration): Promise<void> {
  if (!waiting) return;
  const activated = leaveStates(waiting, ['installed', 'activating']);
  waiting.postMessage({ type: 'SKIP_WAITING' });
  await activated;
}
