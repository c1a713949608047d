import { hasAssists } from '../../rules/assists';
import type { App } from '../createApp';

/** A game's assists are fixed as it opens, so an autosaved game is opened again to change them. */
export function unpause({ actor, settings, reopen }: App): void {
  const { game } = actor.getSnapshot().context;
  const hasChanged =
    game?.autosave &&
    hasAssists(game.launcher.setup(settings.get())) !== hasAssists(game.input.setup);
  if (hasChanged) reopen();
  else actor.send({ type: 'resume' });
}
