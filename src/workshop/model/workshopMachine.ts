import { assign, emit, setup, type ActorRefFrom } from 'xstate';
import { cue } from '../../engine/cues';
import type { ModeEmitted, ModeInput } from '../../engine/game';
import type { SneakResult } from '../../modes/sneak/model/result';
import { sneakMachine, type SneakSetup } from '../../modes/sneak/model/sneakMachine';
import { wagerMachine } from '../../modes/wager/model/wagerMachine';
import type { Assists } from '../../rules/assists';
import { FULL_HEALTH } from '../../rules/health';
import { gold } from '../../rules/money';
import type { Opened } from '../files/desk';

export interface WorkshopSetup extends Pick<Assists, 'harmless'> {
  /** A map to start on at once. */
  opened: Opened | null;
}

interface WorkshopContext extends WorkshopSetup {
  seed: number;
  result: SneakResult | null;
}

export type WorkshopEvent =
  { type: 'open'; opened: Opened } | { type: 'again' | 'close' | 'leave' };

/** Enough to try the gambler without first finding coins. */
const PURSE = gold(10);

function trialOf({ opened, harmless }: WorkshopContext): SneakSetup {
  if (!opened) throw new Error('There is no map to try');
  return {
    harmless,
    districts: [opened.district],
    outfit: { health: FULL_HEALTH, purse: PURSE, costume: 'courier' },
    opening: [],
  };
}

export const workshopMachine = setup({
  types: {
    input: {} as ModeInput<WorkshopSetup, object>,
    context: {} as WorkshopContext,
    events: {} as WorkshopEvent,
    emitted: {} as ModeEmitted<object>,
    children: {} as { sneak: 'sneak' },
  },
  actors: { sneak: sneakMachine.provide({ actors: { gambler: wagerMachine } }) },
  guards: { hasMap: ({ context }) => context.opened !== null },
}).createMachine({
  id: 'workshop',
  context: ({ input: { setup: plan, seed } }) => ({ ...plan, seed, result: null }),
  initial: 'empty',
  on: {
    open: {
      target: '.trying',
      actions: [assign({ opened: ({ event }) => event.opened }), emit(cue('go'))],
    },
    close: { target: '.empty', actions: assign({ opened: null }) },
  },
  states: {
    empty: { always: { guard: 'hasMap', target: 'trying' }, on: { leave: 'left' } },
    trying: {
      invoke: {
        id: 'sneak',
        src: 'sneak',
        input: ({ context }) => ({ setup: trialOf(context), seed: context.seed }),
        onDone: { target: 'over', actions: assign({ result: ({ event }) => event.output }) },
      },
      on: { again: { target: 'trying', reenter: true } },
    },
    over: { on: { again: 'trying' } },
    left: { type: 'final' },
  },
});

export type WorkshopActor = ActorRefFrom<typeof workshopMachine>;
