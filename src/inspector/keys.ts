import { createStore, type Store } from '../engine/store';

export interface KeyOwners {
  /** The element that holds the game. */
  game: HTMLElement;
  /** The host of the inspector's shadow root. */
  panel: HTMLElement;
}

/**
 * Gives each key to the game or to the inspector, never both. A key's release always reaches the
 * game, so nothing stays held. Returns whether the inspector has the keys.
 */
export function shareKeys({ game, panel }: KeyOwners, signal: AbortSignal): Store<boolean> {
  const hasKeys = createStore(false);
  let lastFocused: HTMLElement | undefined;
  let isTabbing = false;

  /** The focus goes to the control that last had it, or else to the inspector as a whole. */
  function takeBack(): void {
    const control = lastFocused?.isConnected
      ? lastFocused
      : panel.shadowRoot?.querySelector('aside');
    control?.focus({ preventScroll: true });
  }

  function giveBack(): void {
    if (!hasKeys.get()) return;
    hasKeys.set(false);
    (panel.shadowRoot?.activeElement as HTMLElement | null)?.blur();
    const homes = [...game.querySelectorAll<HTMLElement>('[data-home]')];
    homes.findLast((home) => !home.closest('[inert]'))?.focus({ preventScroll: true });
  }

  function noteFocus({ target }: FocusEvent): void {
    if (!(target instanceof HTMLElement)) return;
    if (target === panel) return hasKeys.set(true);
    if (!game.contains(target)) return;
    // A step may bring up a button that takes the focus, and the next Enter would press it.
    const isTaken = hasKeys.get() && !isTabbing && target.dataset.home !== undefined;
    if (isTaken) takeBack();
    else hasKeys.set(false);
  }

  function noteKey({ key, target }: KeyboardEvent): void {
    isTabbing = key === 'Tab';
    // The focus falls to the page when a control is removed, such as a finished machine's button.
    if (hasKeys.get() && target === document.body) takeBack();
  }

  function keepKey(event: KeyboardEvent): void {
    if (!hasKeys.get()) return;
    event.stopPropagation();
    if (event.key === 'Escape') giveBack();
  }

  document.addEventListener('focusin', noteFocus, { signal });
  // A move of the focus within a shadow root is not heard outside it.
  panel.shadowRoot?.addEventListener(
    'focusin',
    ({ target }) => (lastFocused = target as HTMLElement),
  );
  document.addEventListener('keydown', noteKey, { capture: true, signal });
  document.addEventListener('keyup', () => (isTabbing = false), { signal });
  // The game listens on the window, which comes after the document.
  document.addEventListener('keydown', keepKey, { signal });
  game.addEventListener('pointerdown', giveBack, { capture: true, signal });
  signal.addEventListener('abort', giveBack);
  return hasKeys;
}
