import { sendParent } from 'xstate';
import { msToTicks } from '../../../engine/ticks';
import type { Assists } from '../../../rules/assists';
import { judge, type Outcome, type Shape, type Throws } from '../../../rules/janken';
import { roundMachine, type RoundEvent, type RoundInput } from './roundMachine';

export type RoundReport =
  | { type: 'round.shaking' }
  | { type: 'round.revealed' | 'round.judged'; outcome: Outcome; throws: Throws };

/** What the player's settings say about a shake. */
export interface RoundTiming extends Pick<Assists, 'untimed'> {
  shakeMs: number;
}

export function roundAgainst(opponent: Shape, { shakeMs, untimed }: RoundTiming): RoundInput {
  return { shakeTicks: msToTicks(shakeMs), untimed, opponent };
}

function report(
  type: 'round.revealed' | 'round.judged',
  { player, opponent }: Throws,
): RoundReport {
  const throws = { player, opponent };
  return { type, outcome: judge(throws), throws };
}

/** A round that reports to its parent, which learns the player's pick once the hands are out. */
export const reportingRound = roundMachine.provide({
  actions: {
    reportShake: sendParent({ type: 'round.shaking' }),
    reportThrows: sendParent(({ context }) => report('round.revealed', context)),
    reportOutcome: sendParent(({ context }) => report('round.judged', context)),
  },
});

/** Transitions that hand the player's events to the parent's `forward` action. */
export const TO_ROUND = {
  turn: { actions: 'forward' },
  turnBack: { actions: 'forward' },
  pick: { actions: 'forward' },
  throw: { actions: 'forward' },
} as const satisfies Record<RoundEvent['type'], unknown>;
