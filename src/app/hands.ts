import type { Input } from '../engine/bindings';
import { createListeners } from '../engine/listeners';
import type { SavedRecord } from '../saves/record';
import type { Settings } from '../saves/settings';
import type { Grip, GripStore } from '../ui/host';

/** What the player is holding, for prompts to follow. */
export interface Hands extends GripStore {
  take: (device: Grip['device']) => void;
  /** While there is one it hears inputs first, and returns whether it has taken them. */
  catchers: Set<(input: Input) => boolean>;
}

export function createHands(settings: SavedRecord<Settings>): Hands {
  const changed = createListeners();
  const isTouched = window.matchMedia?.('(pointer: coarse)').matches;
  let grip: Grip = { device: isTouched ? 'touch' : 'keys', remap: settings.get().remap };

  function take(device: Grip['device']): void {
    const { remap } = settings.get();
    if (device === grip.device && remap === grip.remap) return;
    grip = { device, remap };
    document.documentElement.dataset.device = device;
    changed.notify();
  }

  settings.subscribe(() => take(grip.device));
  return { get: () => grip, subscribe: changed.add, take, catchers: new Set() };
}
