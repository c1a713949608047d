import type { Command } from '../engine/commands';

/** By physical key, so that the bindings sit in the same place on every layout. */
const BINDINGS: Partial<Record<string, Command>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  KeyW: 'up',
  KeyS: 'down',
  KeyA: 'left',
  KeyD: 'right',
  Enter: 'confirm',
  NumpadEnter: 'confirm',
  Space: 'confirm',
  Escape: 'pause',
  KeyM: 'mute',
  Digit1: 'slot1',
  Digit2: 'slot2',
  Digit3: 'slot3',
  Digit4: 'slot4',
  Digit5: 'slot5',
  Digit6: 'slot6',
  Numpad1: 'slot1',
  Numpad2: 'slot2',
  Numpad3: 'slot3',
  Numpad4: 'slot4',
  Numpad5: 'slot5',
  Numpad6: 'slot6',
};

const SLIDER_KEYS = /^(Arrow|Page|Home$|End$)/;

/** Whether the focused control has a use of its own for this key. */
function belongsToControl({ target, key, repeat }: KeyboardEvent, command: Command): boolean {
  if (target instanceof HTMLInputElement) return SLIDER_KEYS.test(key);
  // A held Enter would click again and again, and go on clicking in the next scene.
  if (repeat) return false;
  if (target instanceof HTMLAnchorElement) return key === 'Enter';
  return target instanceof HTMLButtonElement && command === 'confirm';
}

export interface CommandSink {
  press: (command: Command) => void;
  release: (command: Command) => void;
}

export function listenToKeyboard(sink: CommandSink, signal: AbortSignal): void {
  const held = new Map<string, Command>();

  function release(code: string): void {
    const command = held.get(code);
    held.delete(code);
    if (command && ![...held.values()].includes(command)) sink.release(command);
  }

  function releaseAll(): void {
    for (const code of held.keys()) release(code);
  }

  function keyDown(event: KeyboardEvent): void {
    // macOS sends no key-up for keys let go while Command is down.
    if (event.metaKey) releaseAll();
    const command = BINDINGS[event.code];
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (!command || isShortcut || belongsToControl(event, command)) return;
    // Otherwise Space and the arrows scroll a page that embeds the game.
    event.preventDefault();
    if (event.repeat) return;
    held.set(event.code, command);
    sink.press(command);
  }

  window.addEventListener('keydown', keyDown, { signal });
  window.addEventListener('keyup', (event) => release(event.code), { signal });
  window.addEventListener('blur', releaseAll, { signal });
}
