/** Moves focus to the next or previous control of the topmost menu, wrapping at the ends. */
export function moveFocus(step: 1 | -1): void {
  const menu = document.querySelector('[role="dialog"]') ?? document.querySelector('main');
  const controls = [...(menu?.querySelectorAll<HTMLElement>('button, input, a[href]') ?? [])];
  const usable = controls.filter((control) => !control.closest('[inert]'));
  const current = usable.findIndex((control) => control === document.activeElement);
  const next = current === -1 ? 0 : (current + step) % usable.length;
  usable.at(next)?.focus({ preventScroll: true });
}
