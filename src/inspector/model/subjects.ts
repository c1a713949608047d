import type { AnyActorRef, AnyMachineSnapshot, AnyStateMachine, AnyStateNode } from 'xstate';
import { GUARD_KINDS, type Guard } from '../../modes/sneak';
import { activeStates, childrenOf, nameOfState } from './chart';

/** Something that has a chart and is running now: an actor, or a guard in a street. */
export interface Subject {
  /** The machine's id. A guard's also has his place in the street's list, as in `dog 3`. */
  name: string;
  /** A guard's place in that list, from 1. */
  guard?: number;
  machine: AnyStateMachine;
  /** From the root down. */
  active: AnyStateNode[];
  context: unknown;
}

/** The innermost active states, as in `district.sneaking`. */
export function stateOf({ active }: Subject): string {
  return active
    .filter((state) => childrenOf(state).length === 0)
    .map(nameOfState)
    .join(', ');
}

/** Guards are plain data in the street's context, so they are found there and not among actors. */
export function guardsIn({ context }: AnyMachineSnapshot): readonly Guard[] {
  return context.run?.guards ?? [];
}

export const nameOfGuard = ({ kind }: Guard, index: number): string => `${kind} ${index + 1}`;

function subjectOfGuard(guard: Guard, index: number): Subject {
  const { machine } = GUARD_KINDS[guard.kind];
  const active = activeStates(machine.root, guard.mind);
  return { name: nameOfGuard(guard, index), guard: index + 1, machine, active, context: guard };
}

/** A machine, then the machines that run inside it, then its guards. */
export function subjectsOf(snapshot: AnyMachineSnapshot): Subject[] {
  const { machine, value, context } = snapshot;
  const inside = Object.values<AnyActorRef | undefined>(snapshot.children)
    .map((child) => child?.getSnapshot())
    .filter((inner) => inner?.machine);
  const active = activeStates(machine.root, value);
  return [
    { name: machine.id, machine, active, context },
    ...inside.flatMap(subjectsOf),
    ...guardsIn(snapshot).map(subjectOfGuard),
  ];
}
