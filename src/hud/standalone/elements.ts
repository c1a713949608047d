import type { Attributes, Style } from '../view/markup';

type Styled = HTMLElement | SVGElement;

export function setAttributes(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
}

/** Replaces the element's style. A page's security policy may forbid a `style` attribute, but not this. */
export function setStyle(element: Styled, style: Style): void {
  element.style.cssText = '';
  for (const [name, value = ''] of Object.entries(style)) Reflect.set(element.style, name, value);
}

function setUp<Made extends Styled>(element: Made, style: Style, attributes: Attributes): Made {
  setStyle(element, style);
  setAttributes(element, attributes);
  return element;
}

export function html(tag: 'div' | 'img', style: Style, attributes: Attributes = {}): HTMLElement {
  return setUp(document.createElement(tag), style, attributes);
}

export function svg(tag: string, style: Style, attributes: Attributes): SVGElement {
  return setUp(document.createElementNS('http://www.w3.org/2000/svg', tag), style, attributes);
}
