import { askForPersistence } from '../../browser/persistence';
import type { App } from '../createApp';

/**
 * Asks the browser to keep the saves, once in a visit. Firefox shows a prompt, so this waits until
 * the player has earned something, and is in a menu or has paused.
 */
export function askToKeepSaves({ actor, best, adventure }: App): void {
  let hasEarned = false;
  let hasAsked = false;

  function askIfFitting(): void {
    const snapshot = actor.getSnapshot();
    const isAtRest = snapshot.matches('menu') || snapshot.matches({ playing: 'paused' });
    if (hasAsked || !hasEarned || !isAtRest) return;
    hasAsked = true;
    void askForPersistence();
  }

  for (const record of [best, adventure]) {
    record.subscribe(() => {
      // A change in a menu is an import or another tab's save, and neither counts as earning
      // something.
      hasEarned ||= !actor.getSnapshot().matches('menu');
    });
  }
  actor.subscribe(askIfFitting);
}
