import { isDirection } from '../engine/directions';
import {
  isButtonFocused,
  isMenuShown,
  moveFocus,
  returnFocus,
  slideFocusedControl,
  workFocusedControl,
} from '../input/focus';
import { listenToGamepads } from '../input/gamepad';
import { listenToKeyboard } from '../input/keyboard';
import type { Input } from '../input/bindings';
import type { Command, CommandSink, Device } from '../input/commands';
import { pauseWhenAway } from './game/pauseWhenAway';
import { unpause } from './game/unpause';
import type { App } from './createApp';

function escape(app: App): void {
  const { actor, go, roomOnShow } = app;
  const snapshot = actor.getSnapshot();
  const room = roomOnShow.get();
  if (room) room.onEscape();
  else if (snapshot.matches({ playing: 'running' })) actor.send({ type: 'pause' });
  else if (snapshot.matches('playing')) unpause(app);
  else if (snapshot.matches('menu') && snapshot.context.scene?.name !== 'title') {
    go({ name: 'title' });
  }
}

/** What a command does when the scene has no use for it. */
const APP_COMMANDS: Partial<Record<Command, (app: App) => void>> = {
  pause: escape,
  mute: (app) => app.toggleMute(),
  up: () => moveFocus('up'),
  left: () => moveFocus('left'),
  down: () => moveFocus('down'),
  right: () => moveFocus('right'),
  confirm: () => moveFocus('next'),
};

/** A game is taking the player's moves, whether it runs in this page or in a room. */
function isInPlay({ actor, roomOnShow }: App): boolean {
  return (
    actor.getSnapshot().matches({ playing: 'running' }) || roomOnShow.get()?.isPlaying === true
  );
}

export function connectInput(app: App, signal: AbortSignal): void {
  const { controller } = app;
  const isRunning = (): boolean => isInPlay(app);
  const isInMenu = (): boolean => !isRunning() || isMenuShown();

  function offerToScene(command: Command, device: Device): boolean {
    const snapshot = app.actor.getSnapshot();
    if (snapshot.matches({ playing: 'paused' })) return app.pauseCommands.press(command, device);
    const sceneListens = snapshot.matches('menu') || isRunning();
    return sceneListens && app.commands.press(command, device);
  }

  function press(command: Command, device: Device): boolean {
    if (workFocusedControl(command)) return true;
    if (offerToScene(command, device)) {
      if (isRunning() && (isDirection(command) || command.startsWith('slot'))) returnFocus();
      return true;
    }
    // Where no shape is wanted, the pad's B is a back button.
    const isBack = command === 'slot3' && device.startsWith('pad');
    if (isBack && (isInMenu() || isButtonFocused())) return press('pause', device);
    APP_COMMANDS[command]?.(app);
    return command in APP_COMMANDS;
  }

  function pressOnPad(command: Command, device: Device): boolean {
    // In a lobby, a pad's first button only joins.
    const isButton = command === 'confirm' || command.startsWith('slot');
    return (isButton && offerToScene('join', device)) || press(command, device);
  }

  function sinkFor(device: 'keys' | 'pad'): CommandSink {
    return {
      press: device === 'pad' ? pressOnPad : press,
      release: app.commands.release,
      repeat: slideFocusedControl,
      remap: () => app.settings.get().remap,
      isInMenu,
      intercept(input: Input) {
        // A phone's own keyboard sends keys that have no position.
        if (input !== '') controller.switchTo(device);
        return [...controller.interceptors].some((interceptor) => interceptor(input));
      },
    };
  }

  function noteTouch({ pointerType }: PointerEvent): void {
    if (pointerType === 'touch') controller.switchTo('touch');
  }

  listenToKeyboard(sinkFor('keys'), signal);
  listenToGamepads(sinkFor('pad'), signal);
  window.addEventListener('pointerdown', noteTouch, { signal });
  pauseWhenAway(app, signal);
}
