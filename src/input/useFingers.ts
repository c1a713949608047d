import { useEffect, useEffectEvent, useState, type PointerEvent as ReactPointerEvent } from 'react';

export interface FingerHandlers<Value> {
  /** What a finger means at a point, given as shares of the element's width and height. */
  valueAt: (x: number, y: number) => Value | null;
  press: (value: Value) => void;
  release: (value: Value) => void;
}

/**
 * Follows each finger that goes down on an element until it lifts, wherever it slides. A value is
 * held while any finger means it. Returns the element's `onPointerDown`.
 */
export function useFingers<Value>(
  handlers: FingerHandlers<Value>,
): (event: ReactPointerEvent) => void {
  const [fingers] = useState(() => new Map<number, { box: DOMRect; value: Value | null }>());

  function change(id: number, value: Value | null): void {
    const finger = fingers.get(id);
    if (!finger || finger.value === value) return;
    const old = finger.value;
    finger.value = value;
    const isStillHeld = [...fingers.values()].some((other) => other.value === old);
    if (old !== null && !isStillHeld) handlers.release(old);
    if (value !== null) handlers.press(value);
  }

  function aim({ pointerId, clientX, clientY }: PointerEvent): void {
    const box = fingers.get(pointerId)?.box;
    if (!box) return;
    const [x, y] = [(clientX - box.left) / box.width, (clientY - box.top) / box.height];
    change(pointerId, handlers.valueAt(x, y));
  }

  const slide = useEffectEvent(aim);
  const lift = useEffectEvent((id: number) => {
    change(id, null);
    fingers.delete(id);
  });

  // The window listens, because a paused scene is inert and would never hear the finger lift.
  useEffect(() => {
    const life = new AbortController();
    const { signal } = life;
    const liftAll = (): void => fingers.forEach((_, id) => lift(id));
    window.addEventListener('pointermove', (event) => slide(event), { signal });
    window.addEventListener('pointerup', (event) => lift(event.pointerId), { signal });
    window.addEventListener('pointercancel', (event) => lift(event.pointerId), { signal });
    window.addEventListener('blur', liftAll, { signal });
    return () => {
      life.abort();
      liftAll();
    };
  }, [fingers]);

  return (event) => {
    if (event.button !== 0) return;
    change(event.pointerId, null);
    fingers.set(event.pointerId, { box: event.currentTarget.getBoundingClientRect(), value: null });
    aim(event.nativeEvent);
  };
}
