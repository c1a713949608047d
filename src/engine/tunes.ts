/** The pieces of music, which all loop. Each has an MP3 file of the same name. */
export const TUNES = ['title', 'harbour', 'garden', 'tower', 'dawn'] as const;

export type Tune = (typeof TUNES)[number];

/** A file is its loop, in whole seconds, with this much of the loop's other end on each side. */
export const LOOP_MARGIN_SECONDS = 0.5;

/** What should be heard now. */
export interface Music {
  tune: Tune | null;
  /** From 0 to 1. */
  volume: number;
  paused: boolean;
}

export const NO_MUSIC: Music = { tune: null, volume: 0, paused: false };

/** The tune named after a place, if it has one. */
export function tuneOf(place: string): Tune | null {
  return TUNES.find((tune) => tune === place) ?? null;
}
