import type { ReplayRules } from '../../launcher/replayRules';
import { duel } from './game';
import { LEVELS } from './levels';
import type { DuelEvent, duelMachine } from './model/duelMachine';
import { levelsWon } from './model/progress';

export const replay: ReplayRules<typeof duelMachine, DuelEvent> = {
  isFresh: ({ level, wins, cleared }) => level + wins === 0 && !cleared,
  outcome: ({ context }) => `${levelsWon(context.progress)} of ${LEVELS.length} rivals`,
  standing(snapshot) {
    const view = duel.viewFor(snapshot, 0);
    return {
      score: levelsWon(snapshot.context.progress),
      // A duel can be tried again for ever, so each lost level is an ending. So is the last won.
      isFinal: view.phase === 'level-end' && (!view.won || view.level === LEVELS.length - 1),
    };
  },
};
