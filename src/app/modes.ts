import { formatGold } from '../rules/money';
import type { Best } from '../saves/best';
import type { Launcher } from './launcher';

export interface ModeEntry {
  title: string;
  /** Only the Arcade's modes have one. */
  describeBest?: (scores: Best['scores']) => string | undefined;
  load: () => Promise<{ launcher: Launcher }>;
}

function describePoints(points: number): string | undefined {
  return points > 0 ? `${points} points` : undefined;
}

function describeTotal(scores: Best['scores'], prefix: string): string | undefined {
  const parts = Object.entries(scores).filter(([name]) => name.startsWith(prefix));
  return describePoints(parts.reduce((sum, [, score = 0]) => sum + score, 0));
}

/** Every mode, by its route. The Arcade lists them in this order. */
export const MODES = {
  duel: {
    title: 'Duel',
    describeBest: ({ duel }) => (duel ? `${duel} of 3 rivals` : undefined),
    load: () => import('./launchers/duel'),
  },
  reader: {
    title: 'Mind reader',
    describeBest: ({ reader }) => (reader ? `${reader} ahead` : undefined),
    load: () => import('./launchers/reader'),
  },
  wager: {
    title: 'Gambler',
    describeBest: ({ wager }) => (wager ? `${formatGold(wager)} gold` : undefined),
    load: () => import('./launchers/wager'),
  },
  sneak: {
    title: 'Sneak',
    describeBest: (scores) => describeTotal(scores, 'sneak/'),
    load: () => import('./launchers/sneak'),
  },
  race: {
    title: 'Race',
    describeBest: ({ race }) => (race ? `${race} of 3 bots` : undefined),
    load: () => import('./launchers/race'),
  },
  invaders: {
    title: 'Invaders',
    describeBest: ({ invaders = 0, 'invaders/chord': chord = 0 }) =>
      describePoints(Math.max(invaders, chord)),
    load: () => import('./launchers/invaders'),
  },
  adventure: { title: 'Adventure', load: () => import('./launchers/adventure') },
  workshop: { title: 'Workshop', load: () => import('./launchers/workshop') },
} satisfies Record<string, ModeEntry>;

export type ModeName = keyof typeof MODES;

export function isModeName(name: string): name is ModeName {
  return Object.hasOwn(MODES, name);
}

export type ArcadeName = Exclude<ModeName, 'adventure' | 'workshop'>;

export const MODE_NAMES: ArcadeName[] = Object.keys(MODES)
  .filter(isModeName)
  .filter((name) => name !== 'adventure' && name !== 'workshop');
