import type { SneakView } from '../model/sneakView';

/** Caches a function of the view for the many drawings that ask it the same thing in one frame. */
export function oncePerView<Extra, Value>(
  compute: (now: SneakView, extra: Extra) => Value,
): (now: SneakView, extra: Extra) => Value {
  const known = new WeakMap<SneakView, { extra: Extra; value: Value }>();
  return (now, extra) => {
    const last = known.get(now);
    if (last && last.extra === extra) return last.value;
    const value = compute(now, extra);
    known.set(now, { extra, value });
    return value;
  };
}
