import { expect, test } from 'vitest';
import { countOf } from '../../src/modes/duel/model/match';
import { matchMachine } from '../../src/modes/duel/model/matchMachine';
import { SHAPES } from '../../src/rules/janken';
import { matchSetup } from '../support/matchSetup';
import { unreached } from './walk';

const reports = SHAPES.map((opponent) => ({ throws: { player: 'rock', opponent } }));

test('the match: every state and transition', () => {
  const missed = unreached(matchMachine, {
    inputs: ['fox', 'ogre'].map((rival) => ({ setup: matchSetup(rival), seed: 0 })),
    events: {
      'round.revealed': reports,
      'round.judged': reports,
      pick: [{ shape: 'paper' }],
    },
    key: ({ rounds }) => [countOf('win', rounds), countOf('loss', rounds)],
    check({ after }) {
      const { rounds, health, shown } = after.context;
      const isOver = after.matches('lost') || after.matches('finished');
      expect(health.hp).toBe(isOver && countOf('loss', rounds) === 2 ? 4 : 5);
      expect(shown === null).toBe(!after.matches('round') || after.matches({ round: 'waiting' }));
    },
  });
  expect(missed).toEqual([]);
});
