import css from '../../src/art/palette.css?raw';

/** Each colour's name, and its value as written. */
export const PALETTE: Record<string, string> = Object.fromEntries(
  Array.from(css.matchAll(/--([\w-]+):\s*([^;]+);/g), ([, name, value]) => [name, value]),
);

const isHex = (value = ''): boolean => /^#[\da-f]{6}$/i.test(value);

function luminance(hex: string): number {
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
    const level = parseInt(hex.slice(1 + 2 * index, 3 + 2 * index), 16) / 255;
    return sum + weight * (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4);
  }, 0);
}

export const PLAIN_COLOURS = Object.keys(PALETTE).filter((name) => isHex(PALETTE[name]));

/** WCAG's contrast ratio between two plain colours. */
export function contrast(one: string, other: string): number {
  const levels = [one, other].map((name) => luminance(PALETTE[name] ?? '') + 0.05);
  return Math.max(...levels) / Math.min(...levels);
}
