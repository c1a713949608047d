import { useEffectEvent, useLayoutEffect } from 'react';
import type { Store } from '../../engine/store';

/** Runs `draw` after each render and each change of the view, so that movement needs no render. */
export function useDraw<View>(view: Store<View>, draw: (view: View) => void): void {
  const latest = useEffectEvent(draw);
  useLayoutEffect(() => draw(view.get()));
  useLayoutEffect(() => view.subscribe(() => latest(view.get())), [view]);
}

type Drawn = HTMLElement | SVGElement | null;

const written = new WeakMap<Element, Record<string, string>>();

/** Even reading a style back costs more than remembering it. */
function isNews(element: Element, name: string, value: string): boolean {
  const record = written.get(element) ?? {};
  if (record[name] === value) return false;
  record[name] = value;
  written.set(element, record);
  return true;
}

export function writeStyle(element: Drawn, property: string, value: string): void {
  if (element && isNews(element, property, value)) element.style.setProperty(property, value);
}

export function writeAttribute(element: Drawn, name: string, value: string): void {
  if (element && isNews(element, name, value)) element.setAttribute(name, value);
}

export function writeText(element: Drawn, text: string): void {
  if (element && isNews(element, 'text', text)) element.textContent = text;
}
