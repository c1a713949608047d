import type { Command } from '../engine/commands';

/** Moves focus to the next or previous control of the topmost menu, wrapping at the ends. */
export function moveFocus(step: 1 | -1): void {
  const menu = document.querySelector('[role="dialog"]') ?? document.querySelector('main');
  const controls = [...(menu?.querySelectorAll<HTMLElement>('button, input, a[href]') ?? [])];
  const usable = controls.filter((control) => !control.closest('[inert]'));
  const current = usable.findIndex((control) => control === document.activeElement);
  const next = current === -1 ? 0 : (current + step) % usable.length;
  usable.at(next)?.focus({ preventScroll: true, focusVisible: true });
}

/** Does for a gamepad what the browser does for keys. Returns whether the control had a use for it. */
export function workFocusedControl(command: Command): boolean {
  const control = document.activeElement;
  if (control?.closest('[inert]')) return false;
  if (control instanceof HTMLInputElement && control.type === 'range') {
    if (command !== 'left' && command !== 'right') return false;
    control.stepUp(command === 'right' ? 1 : -1);
    control.dispatchEvent(new Event('input', { bubbles: true }));
    return true;
  }
  const isButton = control instanceof HTMLButtonElement || control instanceof HTMLAnchorElement;
  if (!isButton || command !== 'confirm') return false;
  control.click();
  return true;
}
