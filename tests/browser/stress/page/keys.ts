/** A keyboard. The browser does nothing for a scripted event, so its part is played here too. */
import { controls, isTextField } from './sight';
import { flush } from './time';

const TYPED = { Space: ' ', Slash: '/', Period: '.', NumpadEnter: 'Enter', ShiftLeft: 'Shift' };
const SLIDES = {
  ArrowLeft: 'stepDown',
  ArrowDown: 'stepDown',
  ArrowRight: 'stepUp',
  ArrowUp: 'stepUp',
};

export const heldKeys = new Set();
let spaced;

const keyOf = (code) =>
  TYPED[code] ?? /^(?:Key|Digit|Numpad)(.)$/.exec(code)?.[1].toLowerCase() ?? code;
const isButton = (element) => element.matches('button, [type=file]');

function send(type, code, more) {
  const init = { code, key: keyOf(code), bubbles: true, cancelable: true, ...more };
  return document.activeElement.dispatchEvent(new KeyboardEvent(type, init));
}

function tab(isBackwards) {
  const from = document.activeElement;
  const stops = isBackwards ? controls().toReversed() : controls();
  const side = isBackwards ? Node.DOCUMENT_POSITION_PRECEDING : Node.DOCUMENT_POSITION_FOLLOWING;
  const next = stops.find((stop) => from.compareDocumentPosition(stop) & side) ?? stops[0];
  next?.focus();
}

export function insertText(text) {
  const field = document.activeElement;
  if (!isTextField(field) || field.readOnly) return;
  const room = field.maxLength < 0 ? Infinity : field.maxLength - field.value.length;
  field.setRangeText(text.slice(0, room), field.selectionStart, field.selectionEnd, 'end');
  field.dispatchEvent(new InputEvent('input', { bubbles: true }));
}

export async function keyDown(code, modifiers = {}) {
  const repeat = heldKeys.has(code);
  heldKeys.add(code);
  const isLeftToBrowser = send('keydown', code, { repeat, ...modifiers });
  await flush();
  if (!isLeftToBrowser || modifiers.ctrlKey || modifiers.metaKey) return;
  const [key, focused] = [keyOf(code), document.activeElement];
  if (key === 'Tab') tab(modifiers.shiftKey);
  else if (key === 'Enter' && isButton(focused)) focused.click();
  else if (key === ' ' && isButton(focused)) spaced = new WeakRef(focused);
  else if (key.length === 1) insertText(key);
  else if (focused.type === 'range' && key in SLIDES) {
    focused[SLIDES[key]]();
    focused.dispatchEvent(new Event('input', { bubbles: true }));
  }
  await flush();
}

export async function keyUp(code) {
  heldKeys.delete(code);
  const isLeftToBrowser = send('keyup', code);
  if (code === 'Space') {
    if (isLeftToBrowser && spaced?.deref() === document.activeElement) spaced.deref().click();
    spaced = undefined;
  }
  await flush();
}

export async function press(code, modifiers) {
  await keyDown(code, modifiers);
  await keyUp(code);
}
