/** What a player can see and reach, found without knowing any view. */

const CONTROLS = 'button, input, a[href], [tabindex]';

export const main = () => document.querySelector('main');
export const scene = () => main()?.dataset.scene;
export const phase = () => main()?.dataset.phase;
export const nameOf = (control) => control.ariaLabel ?? control.textContent;
export const isTextField = (element) => element?.matches('input:not([type=range], [type=file])');

let found;
/** The game's root object, which React holds as a prop. */
export function app() {
  if (found) return found;
  const root = document.getElementById('root');
  const key = Object.keys(root).find((name) => name.startsWith('__reactContainer'));
  let fiber = root[key].stateNode.current;
  while (!fiber.memoizedProps?.app) fiber = fiber.child;
  return (found = fiber.memoizedProps.app);
}

/** Whether a panel that has just appeared still ignores presses. */
export const isGuarded = () => main().querySelector('[data-guard]:not([data-guard=open])') !== null;

/** Those that Tab stops at, in its order. */
export function controls() {
  return [...main().querySelectorAll(CONTROLS)].filter(
    (one) =>
      one.tabIndex >= 0 &&
      !one.disabled &&
      !one.closest('[inert]') &&
      one.checkVisibility({ visibilityProperty: true }),
  );
}

/** The middle of a control, once any panel that a player can scroll has been scrolled to it. */
export function aimAt(control) {
  for (let panel = control.parentElement; panel; panel = panel.parentElement) {
    if (!/auto|scroll/.test(getComputedStyle(panel).overflowY)) continue;
    const [inner, outer] = [control.getBoundingClientRect(), panel.getBoundingClientRect()];
    if (inner.top < outer.top || inner.bottom > outer.bottom)
      panel.scrollTop += inner.top - outer.top;
  }
  const { x, y, width, height } = control.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

function opacityOf(element) {
  if (element === document.body) return 1;
  return Number(getComputedStyle(element).opacity) * opacityOf(element.parentElement);
}

export function isUsable(control) {
  if (control.ariaDisabled === 'true' || opacityOf(control) < 0.3) return false;
  const { x, y } = aimAt(control);
  return control.contains(document.elementFromPoint(x, y));
}

function shareOfWindow(element) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const width = Math.max(0, Math.min(right, innerWidth) - Math.max(left, 0));
  const height = Math.max(0, Math.min(bottom, innerHeight) - Math.max(top, 0));
  return (width * height) / (innerWidth * innerHeight);
}

/** A curtain lets the pointer through, so it is known as something large, painted and fixed. */
export function isCurtainShut() {
  return [...main().querySelectorAll('div')].some((layer) => {
    const { position, pointerEvents, visibility } = getComputedStyle(layer);
    // An open door in the workshop is parked, unseen, behind the tools.
    if (position !== 'fixed' || pointerEvents !== 'none' || visibility === 'hidden') return false;
    return [...layer.children].some(
      (door) =>
        getComputedStyle(door).backgroundImage !== 'none' &&
        shareOfWindow(door) > 0.25 &&
        opacityOf(door) > 0.5,
    );
  });
}
