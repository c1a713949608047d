import { bindingOn, MENU_KEYS, type Remap } from './bindings';
import type { Command, CommandSink, Device } from './commands';
import { isTextField } from './focus';

interface Meaning {
  command: Command;
  device: Device;
}

const PRESSING_KEYS = /^(Enter| )$/;
const SLIDER_KEYS = /^(Arrow|Page|Home$|End$)/;
const LIST_KEYS = /^Arrow(Up|Down)$/;
/** The keys that lead out of a text field. */
const LEAVING_KEYS = /^(ArrowUp|ArrowDown|Escape|Enter)$/;
/** Few scenes use these, and elsewhere the browser may: Firefox searches on a slash. */
const SHARED_WITH_BROWSER: readonly Command[] = ['chat', 'join'];

const codeOf = ({ code }: KeyboardEvent): string => (code === 'NumpadEnter' ? 'Enter' : code);

/** Safari ends a composition before its last key comes, and only the key's old code tells. */
export function belongsToInputMethod(event: KeyboardEvent): boolean {
  // oxlint-disable-next-line no-deprecated -- Nothing else marks that key.
  return event.isComposing || event.keyCode === 229;
}

function meaningOf(event: KeyboardEvent, remap: Remap): Meaning | undefined {
  const code = codeOf(event);
  if (code === 'Escape') return { command: 'pause', device: 'keys-left' };
  const binding = bindingOn(code, remap);
  // The slash goes by the character typed and not by position, since chat commands start with it.
  const isRemapped = binding && binding.defaultInput !== code;
  if (event.key === '/' && !isRemapped) return { command: 'chat', device: 'keys-left' };
  return binding && { command: binding.command, device: binding.layout as Device };
}

function belongsToField({ target, key }: KeyboardEvent): boolean {
  if (!isTextField(target)) return false;
  // On a shared keyboard, one player can run on while the other types.
  if (target.dataset.lendsArrows === 'true' && key.startsWith('Arrow')) return false;
  return !LEAVING_KEYS.test(key);
}

/** Whether the focused control has a use of its own for this key. */
function belongsToControl(event: KeyboardEvent, command: Command): boolean {
  const { target, key, repeat } = event;
  const isFilePicker = target instanceof HTMLInputElement && target.type === 'file';
  if (target instanceof HTMLInputElement && target.type === 'range') {
    // A player who is moving down a list of options does not mean to change each one.
    return SLIDER_KEYS.test(key) && !(LIST_KEYS.test(key) && target.closest('[data-compact=true]'));
  }
  // A held Enter would click again and again, and go on clicking in the next scene.
  if (repeat) return false;
  if (command !== 'confirm') return false;
  if (target instanceof HTMLAnchorElement) return key === 'Enter';
  return (isFilePicker || target instanceof HTMLButtonElement) && PRESSING_KEYS.test(key);
}

export function listenToKeyboard(sink: CommandSink, signal: AbortSignal): void {
  const held = new Map<string, Meaning>();

  function release(code: string): void {
    const meaning = held.get(code);
    if (!meaning) return;
    held.delete(code);
    const { command, device } = meaning;
    const isStillHeld = [...held.values()].some(
      (other) => other.command === command && other.device === device,
    );
    if (!isStillHeld) sink.release(command, device);
  }

  function releaseAll(): void {
    for (const code of held.keys()) release(code);
  }

  function keyDown(event: KeyboardEvent): void {
    // macOS sends no key-up for keys let go while Command is down.
    if (event.metaKey) releaseAll();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (belongsToInputMethod(event) || belongsToField(event)) return;
    if (!event.repeat && sink.intercept?.(codeOf(event))) return event.preventDefault();
    const chosen = meaningOf(event, sink.remap?.() ?? {});
    const isMenuKey = MENU_KEYS.test(codeOf(event)) && sink.isInMenu?.();
    // A lobby is a menu too, and a player must still be able to join it.
    const mayJoin = isMenuKey && chosen?.command === 'join' && !event.repeat;
    if (mayJoin && sink.press('join', chosen.device)) return event.preventDefault();
    const meaning = isMenuKey ? meaningOf(event, {}) : chosen;
    if (!meaning || belongsToControl(event, meaning.command)) return;
    const { command, device } = meaning;
    // Otherwise Space and the arrows scroll a page that embeds the game.
    if (!SHARED_WITH_BROWSER.includes(command) || MENU_KEYS.test(event.code))
      event.preventDefault();
    if (event.repeat) return sink.repeat?.(command);
    held.set(event.code, meaning);
    if (sink.press(command, device)) event.preventDefault();
  }

  window.addEventListener('keydown', keyDown, { signal });
  window.addEventListener('keyup', (event) => release(event.code), { signal });
  window.addEventListener('blur', releaseAll, { signal });
}
