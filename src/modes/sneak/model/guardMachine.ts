import { setup, transition, type StateValueFrom } from 'xstate';

/** What happens to a guard in a tick. A timeout says whether the player is in sight then. */
export type Stimulus = 'see' | 'hear' | 'touch' | 'timeUpSeeing' | 'timeUp';

/** A guard's mind. His timers are counted in the map's state, where the player can be shown them. */
export const guardMachine = setup({ types: { events: {} as { type: Stimulus } } }).createMachine({
  id: 'guard',
  initial: 'patrol',
  on: { touch: '.gloating' },
  states: {
    patrol: { on: { see: 'suspicious', hear: 'curious' } },
    curious: { on: { see: 'suspicious', timeUpSeeing: 'suspicious', timeUp: 'patrol' } },
    suspicious: { on: { timeUpSeeing: 'chase', timeUp: 'patrol' } },
    chase: { on: { timeUp: 'search' } },
    // A guard stands still after a hit, which is the player's chance to run.
    gloating: { on: { timeUpSeeing: 'chase', timeUp: 'search' } },
    search: { on: { see: 'chase', timeUpSeeing: 'chase', timeUp: 'patrol' } },
  },
});

export type Mind = StateValueFrom<typeof guardMachine>;

export function nextMind(mind: Mind, stimulus: Stimulus): Mind {
  const state = guardMachine.resolveState({ value: mind, context: {} });
  return transition(guardMachine, state, { type: stimulus })[0].value;
}
