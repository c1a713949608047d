import { formatGold } from '../rules/money';
import type { Best } from '../saves/best';
import type { Launcher } from './launcher';

export interface ModeEntry {
  title: string;
  describeBest: (scores: Best['scores']) => string | undefined;
  load: () => Promise<{ launcher: Launcher }>;
}

function describeTotal(scores: Best['scores'], prefix: string): string | undefined {
  const parts = Object.entries(scores).filter(([name]) => name.startsWith(prefix));
  const total = parts.reduce((sum, [, score = 0]) => sum + score, 0);
  return total > 0 ? `${total} points` : undefined;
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
} satisfies Record<string, ModeEntry>;

export type ModeName = keyof typeof MODES;

export function isModeName(name: string): name is ModeName {
  return Object.hasOwn(MODES, name);
}

export const MODE_NAMES: ModeName[] = Object.keys(MODES).filter(isModeName);
