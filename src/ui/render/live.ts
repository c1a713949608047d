import { useEffectEvent, useLayoutEffect } from 'react';
import type { Store } from '../../engine/store';

/** The draws that are waiting for `drawOnce` to end. */
let deferred: Set<() => void> | undefined;

/** Runs `change`, and then each draw that it called for, once. A late frame plays several ticks. */
export function drawOnce(change: () => void): void {
  const draws = new Set<() => void>();
  deferred = draws;
  try {
    change();
  } finally {
    deferred = undefined;
  }
  for (const draw of draws) draw();
}

/** Runs `draw` after each render and each change of the view, so that movement needs no render. */
export function useDraw<View>(view: Store<View>, draw: (view: View) => void): void {
  const latest = useEffectEvent(draw);
  useLayoutEffect(() => draw(view.get()));
  useLayoutEffect(() => {
    const drawNow = (): void => latest(view.get());
    return view.subscribe(() => (deferred ? deferred.add(drawNow) : drawNow()));
  }, [view]);
}

type Drawn = HTMLElement | SVGElement | null;

const written = new WeakMap<Element, Record<string, string>>();

/** Remembers what was last written, because even reading a style back costs more. */
function hasChanged(element: Element, name: string, value: string): boolean {
  const record = written.get(element) ?? {};
  if (record[name] === value) return false;
  record[name] = value;
  written.set(element, record);
  return true;
}

export function writeStyle(element: Drawn, property: string, value: string): void {
  if (element && hasChanged(element, property, value)) element.style.setProperty(property, value);
}

export function writeAttribute(element: Drawn, name: string, value: string): void {
  if (element && hasChanged(element, name, value)) element.setAttribute(name, value);
}

export function writeText(element: Drawn, text: string): void {
  if (element && hasChanged(element, 'text', text)) element.textContent = text;
}
