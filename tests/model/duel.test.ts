import { expect, test } from 'vitest';
import { duelMachine } from '../../src/modes/duel/model/duelMachine';
import { unreached } from './walk';

const outcomes = ['win', 'draw', 'loss'].map((outcome) => ({ outcome }));

test('the duel: every state and transition', () => {
  const missed = unreached(duelMachine, {
    inputs: [{ setup: { shakeMs: 1000 }, seed: 0 }],
    events: { 'round.revealed': outcomes, 'round.judged': outcomes, pick: [{ shape: 'paper' }] },
    key: ({ progress }) => [progress.level, progress.wins, progress.losses, progress.cleared],
    // A real round is judged once; the graph does not know that.
    stopWhen: ({ context: { progress } }) =>
      progress.wins > 2 || progress.losses > 2 || progress.wins + progress.losses > 3,
    check({ after }) {
      const { level, wins, losses } = after.context.progress;
      const holds = {
        round: level <= 2,
        changingMatch: wins === 2 || losses === 2,
        levelWon: wins === 2 && level < 2,
        lastLevelWon: wins === 2 && level === 2,
        levelLost: losses === 2,
        finished: after.output?.won === (wins === 2),
      };
      expect(holds[after.value]).toBe(true);
    },
  });
  expect(missed).toEqual([]);
});
