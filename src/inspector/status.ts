import type { App } from '../app/createApp';
import { isInRoom } from './clockControls';

/** Says why the buttons may not do what a tester expects just now. It is empty while a game ticks. */
export function explainClock(app: App): string {
  const snapshot = app.actor.getSnapshot();
  const { game } = snapshot.context;
  if (isInRoom(app)) return 'The server holds this game, so it cannot be paused, stepped or saved.';
  if (snapshot.matches('crashed')) return 'The game has crashed.';
  if (snapshot.matches('leaving')) return 'The curtain between two scenes is closing.';
  if (!game) return 'No game is running.';
  if (snapshot.matches({ playing: 'paused' })) return 'The pause menu is open, so no tick passes.';
  return game.session.isBusy ? '' : 'The game waits for input, so no tick passes.';
}
