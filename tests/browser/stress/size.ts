function setting(name, fallback) {
  const text = process.env[name] ?? String(fallback);
  if (!/^\d{1,9}$/.test(text)) throw new Error(`${name} must be a whole number, not "${text}".`);
  return Number(text);
}

/** The quick size, unless `full.config.ts` or the person running it has set another. */
export const SEED = setting('HEXHAND_SEED', 1);
export const INPUTS = setting('HEXHAND_INPUTS', 1000);
export const TICKS = setting('HEXHAND_TICKS', 3600);
