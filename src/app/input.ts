import { moveFocus, workFocusedControl } from '../browser/focus';
import { listenToGamepads } from '../browser/gamepad';
import { listenToKeyboard } from '../browser/keyboard';
import type { Command, Device } from '../engine/commands';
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
  function offerToScene(command: Command, device: Device): boolean {
    const snapshot = app.actor.getSnapshot();
    const sceneListens = snapshot.matches('menu') || snapshot.matches({ playing: 'running' });
    return sceneListens && app.commands.press(command, device);
  }

  function press(command: Command, device: Device): boolean {
    if (offerToScene(command, device)) return true;
    APP_COMMANDS[command]?.(app);
    return command in APP_COMMANDS;
  }

  function pressOnPad(command: Command, device: Device): boolean {
    // In a lobby, a pad's first button only joins.
    const isButton = command === 'confirm' || command.startsWith('slot');
    if (isButton && offerToScene('join', device)) return true;
    return workFocusedControl(command) || press(command, device);
  }

  function pauseIfHidden(): void {
    if (document.hidden || document.visibilityState === 'hidden') app.actor.send({ type: 'pause' });
  }

  listenToKeyboard({ press, release: app.commands.release }, signal);
  listenToGamepads({ press: pressOnPad, release: app.commands.release }, signal);
  document.addEventListener('visibilitychange', pauseIfHidden, { signal });
}
