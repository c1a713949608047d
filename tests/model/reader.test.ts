import { expect, test } from 'vitest';
import { seedRandom } from '../../src/engine/random';
import { lastRound } from '../../src/modes/reader/model/history';
import { readerMachine } from '../../src/modes/reader/model/readerMachine';
import { SHAPES } from '../../src/rules/janken';
import { unreached } from './walk';

const FINISHED = { history: '25', random: seedRandom(3), finished: true };

test('the mind reader: every state and transition', () => {
  const missed = unreached(readerMachine, {
    inputs: [undefined, FINISHED].map((resume) => ({ setup: {}, seed: 3, resume })),
    events: { pick: SHAPES.map((shape) => ({ shape })) },
    key: ({ game, picked }) => [game.progress.history, picked],
    stopWhen: ({ context }) => context.game.progress.history.length > 2,
    check({ before, after, game }) {
      const [was, is] = [before.context.game, after.context.game];
      const reveals = after.matches({ playing: 'reveal' });
      expect(is.progress.history.length - was.progress.history.length).toBe(Number(reveals));
      expect(lastRound(is.progress.history)).toEqual(
        reveals
          ? { player: after.context.picked, opponent: was.sealed }
          : lastRound(was.progress.history),
      );
      expect(game.checkpoint()).toEqual(is.progress);
    },
  });
  expect(missed).toEqual([]);
});
