import { createContext } from 'react';
import type { Scores } from '../engine/scores';
import { SHAKE_MS } from '../rules/shakeTime';

/** The player's choices that change how a game plays. */
export interface GameOptions {
  shakeMs: number;
  untimed: boolean;
  harmless: boolean;
  chord: boolean;
}

/** What a launcher's view may know about the player. Whoever provides it does the storing. */
export interface Player {
  best: Scores;
  /** Results reached with an assist, under the same names. */
  assistedBest: Scores;
  options: GameOptions;
  choose: (changes: Partial<GameOptions>) => void;
}

/** The default is a newcomer, so that a view also works alone. */
export const PlayerContext = createContext<Player>({
  best: {},
  assistedBest: {},
  options: { shakeMs: SHAKE_MS.default, untimed: false, harmless: false, chord: false },
  choose: () => {},
});
