import { sendParent } from 'xstate';
import { msToTicks } from '../../../engine/ticks';
import type { Assists } from '../../../rules/assists';
import { judge, type Outcome, type Shape, type Throws } from '../../../rules/janken';
import { roundMachine, type RoundInput } from './roundMachine';

export type RoundReport =
  | { type: 'round.shaking' }
  | { type: 'round.revealed'; outcome: Outcome }
  | { type: 'round.judged'; outcome: Outcome; throws: Throws };

/** What the player's settings say about a shake. */
export interface RoundTiming extends Pick<Assists, 'untimed'> {
  shakeMs: number;
}

export function roundAgainst(opponent: Shape, { shakeMs, untimed }: RoundTiming): RoundInput {
  return { shakeTicks: msToTicks(shakeMs), untimed, opponent };
}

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
