import { bindingOn } from './bindings';
import type { Command, CommandSink, Device } from './commands';

interface Meaning {
  command: Command;
  device: Device;
}

/** No remap changes what these do in a menu. */
const MENU_KEYS = /^(Arrow|Enter$|Space$)/;
const PRESSING_KEYS = /^(Enter| )$/;
const SLIDER_KEYS = /^(Arrow|Page|Home$|End$)/;
const LIST_KEYS = /^Arrow(Up|Down)$/;
/** The keys that lead out of a text field. */
const LEAVING_KEYS = /^(ArrowUp|ArrowDown|Escape|Enter)$/;
/** Few scenes use these, and elsewhere the browser may: Firefox searches on a slash. */
const SHARED_WITH_BROWSER: readonly Command[] = ['chat', 'join'];

const codeOf = ({ code }: KeyboardEvent): string => (code === 'NumpadEnter' ? 'Enter' : code);

function meaningOf(event: KeyboardEvent, sink: CommandSink): Meaning | undefined {
  const code = codeOf(event);
  if (code === 'Escape') return { command: 'pause', device: 'keys-left' };
  const remap = sink.isInMenu?.() && MENU_KEYS.test(code) ? {} : (sink.remap?.() ?? {});
  const binding = bindingOn(code, remap);
  // The one binding that goes by what it types, since that is what a chat command starts with.
  const isChosen = binding && binding.home !== code;
  if (event.key === '/' && !isChosen) return { command: 'chat', device: 'keys-left' };
  return binding && { command: binding.command, device: binding.layout as Device };
}

/** Whether the focused control has a use of its own for this key. */
function belongsToControl(event: KeyboardEvent, command: Command): boolean {
  const { target, key, repeat, isComposing } = event;
  const isFilePicker = target instanceof HTMLInputElement && target.type === 'file';
  if (target instanceof HTMLInputElement && !isFilePicker) {
    if (target.type !== 'range') return isComposing || !LEAVING_KEYS.test(key);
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
    if (!event.repeat && sink.intercept?.(codeOf(event))) return event.preventDefault();
    const meaning = meaningOf(event, sink);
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
