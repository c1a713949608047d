import type { Scores } from '../engine/scores';
import type { Launcher } from '../launcher/launcher';
import { formatGold } from '../rules/money';
import type { Autosave } from './game/autosave';

export interface ModeEntry {
  title: string;
  /** What the game is, for someone who has no result in it yet. */
  pitch?: string;
  /** The Arcade lists every mode that has one. */
  describeBest?: (scores: Scores) => string | undefined;
  load: () => Promise<{ launcher: Launcher; autosave?: Autosave }>;
  /** True if the mode's script is large and seldom wanted, so that it is not prefetched. */
  isRare?: boolean;
}

function describePoints(points: number): string | undefined {
  return points > 0 ? `${points} points` : undefined;
}

function describeTotal(scores: Scores, prefix: string): string | undefined {
  const parts = Object.entries(scores).filter(([name]) => name.startsWith(prefix));
  return describePoints(parts.reduce((sum, [, score = 0]) => sum + score, 0));
}

/** Every mode, by its route. The Arcade lists them in this order. */
export const MODES = {
  duel: {
    title: 'Duel',
    pitch: 'Beat three rivals',
    describeBest: ({ duel }) => (duel ? `${duel} of 3 rivals` : undefined),
    load: () => import('../modes/duel/duelLauncher'),
  },
  pouch: {
    title: 'Pouch duel',
    pitch: 'Count the tokens',
    describeBest: ({ pouch = 0 }) => describePoints(pouch),
    load: () => import('../modes/duel/pouchLauncher'),
  },
  reader: {
    title: 'Mind reader',
    pitch: 'Hide your habits',
    describeBest: ({ reader }) => (reader ? `${reader} ahead` : undefined),
    load: () => import('../modes/reader/readerLauncher'),
  },
  wager: {
    title: 'Gambler',
    pitch: 'Bet your gold',
    describeBest: ({ wager }) => (wager ? `${formatGold(wager)} gold` : undefined),
    load: () => import('../modes/wager/wagerLauncher'),
  },
  sneak: {
    title: 'Sneak',
    pitch: 'Slip past guards',
    describeBest: (scores) => describeTotal(scores, 'sneak/'),
    load: () => import('./sneakWithGambler'),
  },
  race: {
    title: 'Race',
    pitch: 'Find the spot',
    describeBest: ({ race }) => (race ? `${race} of 3 bots` : undefined),
    load: () => import('../modes/race/raceLauncher'),
  },
  invaders: {
    title: 'Invaders',
    pitch: 'Defend the sky',
    // Chains scores on another scale, so it is shown only until there is a classic result.
    describeBest: ({ invaders = 0, 'invaders/chord': chord = 0, 'invaders/chains': chains = 0 }) =>
      describePoints(Math.max(invaders, chord) || chains),
    load: () => import('../modes/invaders/invadersLauncher'),
  },
  // The duel for two is played only in a room. This entry lets its replays open.
  versus: { title: 'Duel', isRare: true, load: () => import('../modes/duel/versusLauncher') },
  adventure: { title: 'Adventure', load: () => import('./adventureWithModes') },
  workshop: { title: 'Workshop', isRare: true, load: () => import('./workshopWithLinks') },
} satisfies Record<string, ModeEntry>;

export type ModeName = keyof typeof MODES;

type ArcadeName = {
  [Name in ModeName]: 'describeBest' extends keyof (typeof MODES)[Name] ? Name : never;
}[ModeName];

export function isModeName(name: string): name is ModeName {
  return Object.hasOwn(MODES, name);
}

export function isArcadeName(name: string): name is ArcadeName {
  return isModeName(name) && 'describeBest' in MODES[name];
}

/** The Arcade's modes. */
export const MODE_NAMES: ArcadeName[] = Object.keys(MODES).filter(isArcadeName);
