import type { Direction } from '../engine/directions';
import type { Command } from './commands';

/** Neighbours may overlap by less than this, and still count as lying side by side. */
const OVERLAP_PX = 4;
/** A control that is scrolled into view keeps this far from its panel's edge. */
const SCROLL_MARGIN_PX = 12;

function controlsOfTopMenu(): HTMLElement[] {
  const within = (root: ParentNode, selector: string): HTMLElement[] =>
    [...root.querySelectorAll<HTMLElement>(selector)].filter(
      (one) => !one.closest('[inert], [hidden]') && one.checkVisibility?.() !== false,
    );
  const menu = within(document, '[role=dialog]').at(-1) ?? document;
  return within(menu, 'button, input, a[href]').filter(({ tabIndex }) => tabIndex >= 0);
}

const isVertical = (way: Direction): boolean => way === 'up' || way === 'down';

/** How far `to` lies that way from `from`, or Infinity if it does not lie that way. */
function gapTowards(way: Direction, from: DOMRect, to: DOMRect): number {
  const gap = {
    up: from.top - to.bottom,
    down: to.top - from.bottom,
    left: from.left - to.right,
    right: to.left - from.right,
  }[way];
  return gap > -OVERLAP_PX ? Math.round(gap) : Infinity;
}

/** Whether the two share a column, or for a move sideways a row. */
function isInLine(way: Direction, from: DOMRect, to: DOMRect): boolean {
  return isVertical(way)
    ? to.left < from.right && from.left < to.right
    : to.top < from.bottom && from.top < to.bottom;
}

/** The nearest control in line. With none, up and down go to the next row in reading order. */
function controlTowards(
  way: Direction,
  controls: HTMLElement[],
  at: number,
): HTMLElement | undefined {
  const from = controls[at]?.getBoundingClientRect();
  if (!from) return undefined;
  const thatWay = controls
    .map((control, index) => {
      const to = control.getBoundingClientRect();
      return { control, index, to, gap: gapTowards(way, from, to) };
    })
    .filter(({ gap }) => gap < Infinity);
  const [nearest] = thatWay
    .filter(({ to }) => isInLine(way, from, to))
    .toSorted((a, b) => a.gap - b.gap);
  if (nearest || !isVertical(way)) return nearest?.control;
  const next =
    way === 'down'
      ? thatWay.find(({ index }) => index > at)
      : thatWay.findLast(({ index }) => index < at);
  return next?.control;
}

/** Scrolls only the control's own panel, since a host page must stay still. */
function focusAndReveal(control: HTMLElement): void {
  control.focus({ preventScroll: true, focusVisible: true });
  const panel = control.closest('[data-scrolls]');
  if (!panel) return;
  const [inner, outer] = [control.getBoundingClientRect(), panel.getBoundingClientRect()];
  const below = Math.max(0, inner.bottom + SCROLL_MARGIN_PX - outer.bottom);
  const above = Math.max(0, outer.top + SCROLL_MARGIN_PX - inner.top);
  panel.scrollTop += below - above;
}

/**
 * Moves focus to the nearest control of the topmost menu that lies `way`. With none there it goes
 * in reading order, wrapping at the ends, so that every control can be reached.
 */
export function moveFocus(way: Direction | 'next'): void {
  const controls = controlsOfTopMenu();
  const at = controls.findIndex((control) => control === document.activeElement);
  const step = way === 'up' || way === 'left' ? -1 : 1;
  const inOrder = controls.at(at === -1 ? 0 : (at + step) % controls.length);
  // A slider keeps left and right, so up and down must also reach what is beside it.
  const goesInOrder = way === 'next' || controls[at]?.matches('[type=range]');
  const next = goesInOrder ? inOrder : (controlTowards(way, controls, at) ?? inOrder);
  if (next) focusAndReveal(next);
}

function focusedControl(): Element | null {
  return document.activeElement?.closest('[inert]') ? null : document.activeElement;
}

export function isTextField(target: EventTarget | null): target is HTMLInputElement {
  return target instanceof HTMLElement && target.matches('input:not([type=range], [type=file])');
}

/** The button that took the focus when the screen's controls appeared. */
function homeButton(): HTMLElement | undefined {
  return controlsOfTopMenu().find((control) => control.dataset.home);
}

/** Whether a game is showing a menu of its own, such as its result. */
export function isMenuShown(): boolean {
  return homeButton()?.dataset.home === 'menu';
}

/**
 * Returns the focus to the game after a move, so that the next Enter does not press some other
 * button.
 */
export function returnFocus(): void {
  if (!isButtonFocused()) return;
  const home = homeButton();
  if (home) home.focus({ preventScroll: true });
  else (document.activeElement as HTMLElement).blur();
}

export function isButtonFocused(): boolean {
  return focusedControl()?.matches('button, a[href]') ?? false;
}

/** Returns whether a slider has the focus and a use for the command. */
export function slideFocusedControl(command: Command): boolean {
  const control = focusedControl();
  const isSlider = control instanceof HTMLInputElement && control.type === 'range';
  if (!isSlider || (command !== 'left' && command !== 'right')) return false;
  const before = control.value;
  control[command === 'right' ? 'stepUp' : 'stepDown']();
  if (control.value !== before) control.dispatchEvent(new Event('input', { bubbles: true }));
  return true;
}

/**
 * Works the focused control from any device, as the browser does from keys. Returns whether it did.
 */
export function workFocusedControl(command: Command): boolean {
  if (command !== 'confirm' || !isButtonFocused()) return slideFocusedControl(command);
  (document.activeElement as HTMLElement).click();
  return true;
}
