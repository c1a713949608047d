import type { AnyMachineSnapshot, AnyTransitionDefinition } from 'xstate';
import { GUARD_KINDS } from '../../modes/sneak';
import { arrowId, arrowsOf, nameOfState } from './chart';
import { conditionOf, nameOfEvent } from './names';
import { guardsIn, nameOfGuard } from './subjects';

export interface StateChange {
  /** The name of the subject that changed. */
  subject: string;
  from: string;
  to: string;
  /** The condition that held, or for a guard the events that lead this way. */
  reason: string;
}

/** The timer with which a real-time game re-enters its state sixty times a second. */
export const isTickTimer = (type: string): boolean => nameOfEvent(type) === 'after tick';

export function changesOf(
  subject: string,
  transitions: readonly AnyTransitionDefinition[],
): StateChange[] {
  return transitions.flatMap((transition) => {
    const { source, target = [], eventType } = transition;
    return target
      .filter((state) => state !== source || !isTickTimer(eventType))
      .map((state) => ({
        subject,
        from: nameOfState(source),
        to: nameOfState(state),
        reason: conditionOf(transition),
      }));
  });
}

/** A guard's events never pass through an actor, so two snapshots are compared instead. */
export function changesOfGuards(
  before: AnyMachineSnapshot,
  after: AnyMachineSnapshot,
): StateChange[] {
  const earlier = guardsIn(before);
  return guardsIn(after).flatMap((guard, index) => {
    const was = earlier[index];
    if (was?.post !== guard.post || was.mind === guard.mind) return [];
    const [from, to] = [was.mind, guard.mind];
    const arrow = arrowsOf(GUARD_KINDS[guard.kind].machine).find(
      ({ id }) => id === arrowId(from, to),
    );
    const reason = arrow ? `on ${arrow.labels.join(' or ')}` : '';
    return { subject: nameOfGuard(guard, index), from, to, reason };
  });
}
