/** A mouse and fingers, which reach only what lies on top at their point. */
import { flush } from './time';

export const MOUSE = 1;
export const FINGERS = [2, 3, 4];
/** What each pointer went down on. */
export const heldPointers = new Map();

const elementAt = ({ x, y }) => document.elementFromPoint(x, y) ?? document.body;

function send(target, type, id, { x, y }, Kind = PointerEvent) {
  return target.dispatchEvent(
    new Kind(type, {
      bubbles: true,
      cancelable: true,
      clientX: x,
      clientY: y,
      detail: Number(type === 'click'),
      pointerId: id,
      pointerType: id === MOUSE ? 'mouse' : 'touch',
      isPrimary: id <= FINGERS[0],
    }),
  );
}

function slide(slider, { x }) {
  const { left, width } = slider.getBoundingClientRect();
  // It may have left the page under the finger.
  if (width === 0) return;
  slider.valueAsNumber = Number(slider.min) + ((slider.max - slider.min) * (x - left)) / width;
  slider.dispatchEvent(new Event('input', { bubbles: true }));
}

export async function pointerDown(id, point) {
  if (heldPointers.has(id)) await pointerUp(id);
  const target = elementAt(point);
  heldPointers.set(id, { target, point });
  send(target, 'pointerdown', id, point);
  if (send(target, 'mousedown', id, point, MouseEvent)) {
    const control = target.closest('button, input, a[href], [tabindex]');
    if (control) control.focus({ preventScroll: true });
    else document.activeElement.blur();
  }
  if (target.type === 'range') slide(target, point);
  await flush();
}

export async function pointerMove(id, point) {
  const held = heldPointers.get(id);
  if (held) held.point = point;
  send(elementAt(point), 'pointermove', id, point);
  if (held?.target.type === 'range') slide(held.target, point);
  await flush();
}

export async function pointerUp(id, type = 'pointerup') {
  const { target, point } = heldPointers.get(id);
  heldPointers.delete(id);
  const under = elementAt(point);
  send(under, type, id, point);
  await flush();
  if (type === 'pointerup' && target.contains(under)) send(target, 'click', id, point);
  await flush();
}

export async function tap(id, point) {
  await pointerDown(id, point);
  await pointerUp(id);
}
