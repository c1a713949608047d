import type { Command, CommandSink, Device } from '../engine/commands';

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
  KeyE: 'join',
  Period: 'join',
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

const RIGHT_HALF = /^(Arrow|Numpad|Enter$|Period$)/;
const SLIDER_KEYS = /^(Arrow|Page|Home$|End$)/;
/** The keys that lead out of a text field. */
const LEAVING_KEYS = /^(ArrowUp|ArrowDown|Escape|Enter)$/;
/** Few scenes use these, and elsewhere the browser may: Firefox searches on a slash. */
const SHARED_WITH_BROWSER: readonly Command[] = ['chat', 'join'];

function commandOf({ key, code }: KeyboardEvent): Command | undefined {
  // The one binding that goes by what it types, since that is what a chat command starts with.
  return key === '/' ? 'chat' : BINDINGS[code];
}

function deviceOf(code: string): Device {
  return RIGHT_HALF.test(code) ? 'keys-right' : 'keys-left';
}

/** Whether the focused control has a use of its own for this key. */
function belongsToControl(event: KeyboardEvent, command: Command): boolean {
  const { target, key, repeat, isComposing } = event;
  const isFilePicker = target instanceof HTMLInputElement && target.type === 'file';
  if (target instanceof HTMLInputElement && !isFilePicker) {
    return target.type === 'range' ? SLIDER_KEYS.test(key) : isComposing || !LEAVING_KEYS.test(key);
  }
  // A held Enter would click again and again, and go on clicking in the next scene.
  if (repeat) return false;
  if (target instanceof HTMLAnchorElement) return key === 'Enter';
  return (isFilePicker || target instanceof HTMLButtonElement) && command === 'confirm';
}

export function listenToKeyboard(sink: CommandSink, signal: AbortSignal): void {
  const held = new Map<string, Command>();

  function release(code: string): void {
    const command = held.get(code);
    held.delete(code);
    const device = deviceOf(code);
    const isStillHeld = [...held].some(
      ([key, same]) => same === command && deviceOf(key) === device,
    );
    if (command && !isStillHeld) sink.release(command, device);
  }

  function releaseAll(): void {
    for (const code of held.keys()) release(code);
  }

  function keyDown(event: KeyboardEvent): void {
    // macOS sends no key-up for keys let go while Command is down.
    if (event.metaKey) releaseAll();
    const command = commandOf(event);
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (!command || isShortcut || belongsToControl(event, command)) return;
    // Otherwise Space and the arrows scroll a page that embeds the game.
    if (!SHARED_WITH_BROWSER.includes(command)) event.preventDefault();
    if (event.repeat) return;
    held.set(event.code, command);
    if (sink.press(command, deviceOf(event.code))) event.preventDefault();
  }

  window.addEventListener('keydown', keyDown, { signal });
  window.addEventListener('keyup', (event) => release(event.code), { signal });
  window.addEventListener('blur', releaseAll, { signal });
}
