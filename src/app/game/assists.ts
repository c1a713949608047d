import { hasAssists } from '../../rules/assists';
import type { SavedRecord } from '../../saves/record';
import type { Settings } from '../../saves/settings';
import type { App } from '../createApp';
import type { SceneActor } from '../sceneMachine';

/** The share of real time that the clock gets. Only a game in play is slowed. */
export function paceOf({ actor, settings }: Pick<App, 'actor' | 'settings'>): number {
  const snapshot = actor.getSnapshot();
  const isPaced =
    snapshot.matches({ playing: 'running' }) && !snapshot.context.game?.launcher.unhurried;
  return isPaced ? settings.get().speed / 100 : 1;
}

/** Returns whether the game on screen has had an assist at any time since it was launched. */
export function watchAssists(actor: SceneActor, settings: SavedRecord<Settings>): () => boolean {
  const slowed = new WeakSet();

  function isAssisted(): boolean {
    const { game } = actor.getSnapshot().context;
    if (!game) return false;
    if (paceOf({ actor, settings }) < 1) slowed.add(game);
    return game.wasAssisted === true || hasAssists(game.input.setup) || slowed.has(game);
  }

  actor.subscribe(isAssisted);
  settings.subscribe(isAssisted);
  return isAssisted;
}
