import { createStore, type Store } from '../engine/store';
import type { Input, Remap } from './bindings';

/** The kind of device that the player used last, and their remap. Prompts follow it. */
export interface Controller {
  device: 'keys' | 'pad' | 'touch';
  remap: Remap;
}

export interface ControllerStore extends Store<Controller> {
  switchTo: (device: Controller['device']) => void;
  /** These hear each input before the game does, and return whether they have taken it. */
  interceptors: Set<(input: Input) => boolean>;
}

export function createController(settings: Store<{ remap: Remap }>): ControllerStore {
  const isTouched = window.matchMedia?.('(pointer: coarse)').matches;
  const store = createStore<Controller>({
    device: isTouched ? 'touch' : 'keys',
    remap: settings.get().remap,
  });

  function switchTo(device: Controller['device']): void {
    const { remap } = settings.get();
    if (device === store.get().device && remap === store.get().remap) return;
    document.documentElement.dataset.device = device;
    store.set({ device, remap });
  }

  settings.subscribe(() => switchTo(store.get().device));
  return { ...store, switchTo, interceptors: new Set() };
}
