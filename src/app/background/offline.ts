import { keepOfflineCopy } from '../../browser/offlineCopy';
import type { App } from '../createApp';
import { isBetweenGames } from './updates';

/** Keeps the game for offline play, and looks for updates between games. */
export async function connectOffline({ actor, updates }: App): Promise<void> {
  const isIdle = (): boolean => isBetweenGames(actor.getSnapshot());
  const copy = await keepOfflineCopy(() => updates.set(() => void takeUpdate()));

  async function takeUpdate(): Promise<void> {
    await copy.adoptNewest();
    // If a game has begun meanwhile, the update is offered again when it ends.
    if (isIdle()) window.location.reload();
  }

  function check(): void {
    if (isIdle() && !document.hidden) copy.check();
  }
  actor.subscribe(check);
  // An installed app may stay open for weeks.
  document.addEventListener('visibilitychange', check);
  window.addEventListener('online', check);
  check();
}
