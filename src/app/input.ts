import { moveFocus } from '../browser/focus';
import { listenToKeyboard } from '../browser/keyboard';
import type { Command } from '../engine/commands';
import type { App } from './createApp';

function escape({ actor, go }: App): void {
  const snapshot = actor.getSnapshot();
  if (snapshot.matches({ playing: 'running' })) actor.send({ type: 'pause' });
  else if (snapshot.matches('playing')) actor.send({ type: 'resume' });
  else if (snapshot.matches('menu') && snapshot.context.scene?.name !== 'title') {
    go({ name: 'title' });
  }
}

/** What a command does when the scene has no use for it. */
const APP_COMMANDS: Partial<Record<Command, (app: App) => void>> = {
  pause: escape,
  mute: (app) => app.toggleMute(),
  up: () => moveFocus(-1),
  left: () => moveFocus(-1),
  down: () => moveFocus(1),
  right: () => moveFocus(1),
  confirm: () => moveFocus(1),
};

export function connectInput(app: App, signal: AbortSignal): void {
  function press(command: Command): void {
    const snapshot = app.actor.getSnapshot();
    const sceneListens = snapshot.matches('menu') || snapshot.matches({ playing: 'running' });
    if (!(sceneListens && app.commands.press(command))) APP_COMMANDS[command]?.(app);
  }

  function pauseIfHidden(): void {
    if (document.hidden || document.visibilityState === 'hidden') app.actor.send({ type: 'pause' });
  }

  listenToKeyboard({ press, release: app.commands.release }, signal);
  document.addEventListener('visibilitychange', pauseIfHidden, { signal });
}
