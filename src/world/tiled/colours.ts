export interface Colour {
  rgb: readonly [number, number, number];
  /** From 0 to 1. */
  alpha: number;
}

/** Tiled writes `#RRGGBB` or `#AARRGGBB`, at times without the `#`. */
export function readColour(text: string | undefined, where: string): Colour | undefined {
  if (!text) return undefined;
  const [, alpha = 'ff', digits] = /^#?([\da-f]{2})?([\da-f]{6})$/i.exec(text.trim()) ?? [];
  if (!digits) throw new Error(`${where}: "${text}" is not a colour like #RRGGBB or #AARRGGBB`);
  const value = parseInt(digits, 16);
  return { rgb: [value >> 16, (value >> 8) & 255, value & 255], alpha: parseInt(alpha, 16) / 255 };
}
