import type { Sheet } from '../sheet';
import type { RivalName } from '.';
import fox from './nap-fox.svg';
import url from './sleepers.svg';

const FRAMES = {
  watchman: [0, 0],
  dog: [1, 0],
  lamplighter: [2, 0],
  'bell-ringer': [3, 0],
} as const;

/** Each kind of guard asleep, in a walker's cell. */
export const SLEEPERS: Sheet<keyof typeof FRAMES> = {
  url,
  columns: Object.keys(FRAMES).length,
  rows: 1,
  frames: FRAMES,
};

/** The rivals who sleep through the player's head start. */
export const RIVAL_NAPS: Partial<Record<RivalName, Sheet<'nap'>>> = {
  fox: { url: fox, columns: 1, rows: 1, frames: { nap: [0, 0] } },
};
