import { newJourney, type Journey } from '../../src/adventure';
import { figuresOf, type RunEndingScene } from '../../src/adventure/adventureLauncher';
import { journeyOf } from './adventure';
import type { Choices } from './controls';
import type { Start } from './director';

export const FIGURES = {
  ...newJourney(1).figures,
  ticks: 52_000,
  alarms: 4,
  hpLost: 6,
  clues: 5,
  chain: 11,
  win: 6,
  draw: 3,
  loss: 2,
};

export const DAWN: Partial<Journey> = {
  district: 2,
  beat: 'dawn',
  figures: FIGURES,
  marks: ['clean', 'clean', 'scraped', 'scraped', 'clean', 'clean', 'scraped', 'scraped', 'clean'],
};

export const DARK: Partial<Journey> = {
  night: 3,
  beat: 'dark',
  figures: { ...FIGURES, falls: 3 },
  marks: ['clean', 'scraped', 'fell', 'fell', 'clean', 'fell'],
};

export function endingOf(run: Journey): RunEndingScene {
  return { name: 'ending', tally: run.figures, run: figuresOf(run) };
}

/** The ending of a run with these `changes`. It has no marks for the districts that it did not reach. */
export function ending(changes: Partial<Journey>, controls: Choices): Start {
  return {
    controls,
    open(choices) {
      const run = journeyOf(choices, changes);
      return endingOf({ ...run, marks: run.marks.slice(0, 3 * (run.district + 1)) });
    },
  };
}
