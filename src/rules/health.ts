export const MAX_HP = 5;

/** The player is alive at 0 HP, and dies on the next hit. */
export interface Health {
  hp: number;
  dead: boolean;
}

export const FULL_HEALTH: Health = { hp: MAX_HP, dead: false };

export function hurt({ hp, dead }: Health, hits = 1): Health {
  return { hp: Math.max(0, hp - hits), dead: dead || hits > hp };
}

export function heal(health: Health, amount = 1): Health {
  return health.dead ? health : { hp: Math.min(MAX_HP, health.hp + amount), dead: false };
}
