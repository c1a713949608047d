import { sendParent } from 'xstate';
import { judge, type Outcome, type Throws } from '../../../rules/janken';
import { roundMachine } from './roundMachine';

export type RoundReport =
  | { type: 'round.shaking' }
  | { type: 'round.revealed'; outcome: Outcome }
  | { type: 'round.judged'; outcome: Outcome; throws: Throws };

/** A round that keeps its parent informed. Her pick stays in the round until the hands are out. */
export const reportingRound = roundMachine.provide({
  actions: {
    reportShake: sendParent({ type: 'round.shaking' }),
    reportThrows: sendParent(({ context }) => ({
      type: 'round.revealed',
      outcome: judge(context),
    })),
    reportOutcome: sendParent(({ context: { player, opponent } }) => ({
      type: 'round.judged',
      outcome: judge({ player, opponent }),
      throws: { player, opponent },
    })),
  },
});
