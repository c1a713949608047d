import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition, StateValue } from 'xstate';
import { labelOf, nameOfEvent } from './names';

// What a chart shows of a machine. The inspector and the charts in the docs both draw from this.

/** One arrow stands for every transition from one state to another. */
export interface Arrow {
  id: string;
  source: AnyStateNode;
  target: AnyStateNode;
  labels: string[];
}

export const childrenOf = (state: AnyStateNode): AnyStateNode[] => Object.values(state.states);

/** A state and all that lie inside it, each before its children. */
export function statesIn(state: AnyStateNode): AnyStateNode[] {
  return [state, ...childrenOf(state).flatMap(statesIn)];
}

/** As in `district.sneaking`. The root is `any state`, since its transitions leave them all. */
export function nameOfState({ path }: AnyStateNode): string {
  return path.join('.') || 'any state';
}

export const arrowId = (from: string, to: string): string => `${from} > ${to}`;

export function transitionsOf(state: AnyStateNode): AnyTransitionDefinition[] {
  return [...[...state.transitions.values()].flat(), ...(state.always ?? [])];
}

export function arrowsOf(machine: AnyStateMachine): Arrow[] {
  const arrows = new Map<string, Arrow>();
  for (const transition of statesIn(machine.root).flatMap(transitionsOf)) {
    const { source } = transition;
    const label = labelOf(transition);
    for (const target of transition.target ?? []) {
      const id = arrowId(nameOfState(source), nameOfState(target));
      const arrow = arrows.get(id) ?? { id, source, target, labels: [] };
      if (label && !arrow.labels.includes(label)) arrow.labels.push(label);
      arrows.set(id, arrow);
    }
  }
  return [...arrows.values()];
}

/** The events that a state handles without being left, which have no arrow. */
export function staysOf(state: AnyStateNode): string[] {
  const stays = transitionsOf(state).filter(({ target, eventType }) => eventType && !target);
  return [...new Set(stays.map(({ eventType }) => nameOfEvent(eventType)))];
}

/** The states that a machine is in, from `state` down, when it has this value. */
export function activeStates(state: AnyStateNode, value: StateValue = {}): AnyStateNode[] {
  const inside = typeof value === 'string' ? { [value]: {} } : value;
  const children = childrenOf(state).filter(({ key }) => key in inside);
  return [state, ...children.flatMap((child) => activeStates(child, inside[child.key]))];
}
