import dawn from './dawn.svg';
import den from './den.svg';
import garden from './garden.svg';
import harbour from './harbour.svg';
import meadow from './meadow.svg';
import sky from './sky.svg';
import tower from './tower.svg';
import town from './town.svg';

/** The stage is the middle of each picture; the rest fills the sides of a wide screen. */
export const BACKGROUND_FRAME = { width: 1280, height: 480 } as const;

export const BACKGROUNDS = { town, harbour, garden, tower, den, dawn, sky, meadow } as const;

export type BackgroundName = keyof typeof BACKGROUNDS;
