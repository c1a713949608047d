export const PERKS = [
  'soft-sandals',
  'moth-cloak',
  'long-wick-lantern',
  'bottomless-teacup',
  'twin-fireworks',
  'paper-charm',
  'keen-eye',
] as const;

export type Perk = (typeof PERKS)[number];
