import type { Clock } from '../engine/clock';
import { isDirection } from '../engine/directions';
import type { Unsubscribe } from '../engine/listeners';
import { createStore, type Store } from '../engine/store';
import { TICKS_PER_SECOND } from '../engine/ticks';
import { bindingOn, MENU_KEYS, type Input, type Remap } from './bindings';
import type { ControllerStore } from './controller';
import { isMenuShown } from './focus';

/** Longer than the gaps of someone who presses twice a second. */
export const QUIET_TICKS = 40;
/** Someone who cannot stop pressing gets through after this long. */
export const LONGEST_GUARD_TICKS = 12 * TICKS_PER_SECOND;

/** The state is `pressed` once the guard has ignored a press. */
export type GuardState = 'open' | 'closed' | 'pressed';

/** Keeps presses that were meant for the game off whatever has taken its place. */
export interface PressGuard extends Store<GuardState> {
  /** Ignores presses until they stop, or until everything that closed the guard has unmounted. */
  close: () => Unsubscribe;
  open: () => void;
  /** Where the latest press was, if it was a click that got through in this very tick. */
  justClicked: () => 'menu' | 'play' | undefined;
  listen: (controller: ControllerStore, signal: AbortSignal) => void;
}

function isGuarded(input: Input, remap: Remap): boolean {
  if (isDirection(input) || MENU_KEYS.test(input)) return true;
  const command = bindingOn(input, remap)?.command;
  return command !== undefined && command !== 'pause' && command !== 'mute';
}

export function createPressGuard(clock: Clock): PressGuard {
  const state = createStore<GuardState>('open');
  /** How many mounted views have closed the guard. */
  let closedBy = 0;
  let timer = 0;
  let deadline = 0;
  let click: { at: number; place: 'menu' | 'play' } | undefined;
  /** A `stale` finger went down too early for its lift to count. */
  let finger: 'up' | 'down' | 'stale' = 'up';

  function open(): void {
    clock.clearTimeout(timer);
    state.set('open');
  }

  function waitForQuiet(next: GuardState): void {
    clock.clearTimeout(timer);
    timer = clock.setTimeout(open, Math.min(QUIET_TICKS, deadline - clock.now()));
    state.set(next);
  }

  /** Returns whether the press is ignored. One that is restarts the wait for quiet. */
  function ignorePress(): boolean {
    click = undefined;
    if (state.get() !== 'open') waitForQuiet('pressed');
    return state.get() !== 'open';
  }

  function onPointer(event: MouseEvent): void {
    const { type, target, detail } = event;
    // Sound, pause and notices lie outside the scene, and always answer.
    if (!(target instanceof Element && target.closest('[data-guard]'))) return;
    if (type === 'pointerdown') finger = ignorePress() ? 'stale' : 'down';
    else if (type === 'pointerup') finger = finger === 'stale' ? finger : 'up';
    else if ((finger === 'stale' && detail > 0) || ignorePress()) {
      // A mouse-down would take the focus from the panel's first button.
      event.preventDefault();
      event.stopPropagation();
    } else click = { at: clock.now(), place: isMenuShown() ? 'menu' : 'play' };
    if (type === 'click') finger = 'up';
  }

  return {
    ...state,
    open,
    justClicked: () => (click?.at === clock.now() ? click.place : undefined),
    close() {
      closedBy += 1;
      deadline = clock.now() + LONGEST_GUARD_TICKS;
      if (finger === 'down') finger = 'stale';
      waitForQuiet('closed');
      return () => {
        closedBy -= 1;
        if (closedBy === 0) open();
      };
    },
    listen({ interceptors, get }, signal) {
      const intercept = (input: Input): boolean => isGuarded(input, get().remap) && ignorePress();
      interceptors.add(intercept);
      signal.addEventListener('abort', () => interceptors.delete(intercept));
      for (const type of ['pointerdown', 'pointerup', 'mousedown', 'click'] as const) {
        window.addEventListener(type, onPointer, { capture: true, signal });
      }
    },
  };
}
