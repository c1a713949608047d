export const DIRECTIONS = ['up', 'right', 'down', 'left'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export function isDirection(word: string): word is Direction {
  return DIRECTIONS.some((direction) => direction === word);
}
