import { createMachine, type AnyStateMachine } from 'xstate';
import type { Mind, Stimulus } from './mind';

/** For some states, the state that each stimulus leads to. */
type Reactions = Partial<Record<Mind, Partial<Record<Stimulus, Mind>>>>;

/** A guard's chart with some reactions added or replaced. A state that it lacks is added too. */
export function varyChart(base: AnyStateMachine, id: string, changes: Reactions): AnyStateMachine {
  const states = { ...base.config.states };
  for (const [mind, on] of Object.entries(changes)) {
    states[mind] = { on: { ...states[mind]?.on, ...on } };
  }
  return createMachine({ ...base.config, id, states });
}
