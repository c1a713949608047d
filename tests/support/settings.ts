import { memoryStorage } from './memoryStore';

/** Storage whose settings differ from a first visit's by `changes`. */
export function storageWith(changes, records = {}) {
  const settings = { version: 1, shakeMs: 3000, muted: false, effectsVolume: 80, ...changes };
  const entries = Object.entries({ settings, ...records });
  return memoryStorage(Object.fromEntries(entries.map(([key, one]) => [key, JSON.stringify(one)])));
}
