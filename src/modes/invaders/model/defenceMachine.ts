import * as v from 'valibot';
import { and, assign, emit, enqueueActions, not, setup, stateIn } from 'xstate';
import { cue } from '../../../engine/cues';
import { event } from '../../../engine/fields';
import { checkpoint, type ModeEmitted, type ModeInput } from '../../../engine/game';
import { hurt } from '../../../rules/health';
import { afterBreak, afterHit, haveLanded } from './arena';
import {
  BATTLE_GUARDS,
  battleEvents,
  CEASE_FIRE,
  change,
  FIGHT,
  LULL,
  show,
  STEERING,
} from './battle';
import type { Helm } from './cannon';
import {
  isUnsaved,
  OVERRUN_COST,
  progressOf,
  resultOf,
  startDefence,
  type Defence,
  type DefenceResult,
  type DefenceSetup,
} from './defence';
import type { DefenceProgress } from './defenceProgress';

export const defenceEvents = v.variant('type', [...battleEvents.options, event('start')]);

export type DefenceEvent = v.InferOutput<typeof defenceEvents>;

const BREAK_TICKS = { wrecked: 70, warded: 45, celebrating: 130, ending: 160 } as const;

export const defenceMachine = setup({
  types: {
    input: {} as ModeInput<DefenceSetup, DefenceProgress>,
    context: {} as Defence,
    events: {} as DefenceEvent,
    emitted: {} as ModeEmitted<DefenceProgress>,
    output: {} as DefenceResult,
  },
  actions: {
    show: enqueueActions(show),
    steer: assign((_, helm: Helm) => ({ helm })),
    spendWard: assign(({ context: { wards, arena } }) => ({
      wards: wards - 1,
      arena: { ...arena, struck: false },
    })),
    takeHit: assign(({ context: { health, hits } }) => ({ health: hurt(health), hits: hits + 1 })),
    beOverrun: assign({
      health: ({ context }) => hurt(context.health, context.setup.harmless ? 0 : OVERRUN_COST),
      overrun: true,
    }),
    checkpoint: enqueueActions(({ context, enqueue }) => {
      const saved = progressOf(context);
      enqueue.assign({ saved });
      enqueue.emit(checkpoint(saved));
    }),
  },
  guards: {
    ...BATTLE_GUARDS,
    warded: ({ context }) => context.arena.struck && context.wards > 0,
    dead: ({ context }) => context.health.dead,
    landed: ({ context }) => haveLanded(context.arena),
    saucerFell: ({ context }) => context.arena.tally.saucers > 0 && !context.celebrated,
    unsaved: ({ context }) => isUnsaved(context),
  },
  delays: { tick: 1, ...BREAK_TICKS },
}).createMachine({
  id: 'defence',
  context: ({ input }) => startDefence(input.setup, input.seed, input.resume),
  initial: 'ready',
  on: STEERING,
  // The states' own `always` go first, so a checkpoint never shows a hit before it has cost HP.
  always: { guard: and([not(stateIn('ready')), 'unsaved']), actions: 'checkpoint' },
  states: {
    ready: { on: { start: { target: 'fighting', actions: emit(cue('go')) } } },
    fighting: {
      always: [
        { guard: 'warded', target: 'warded' },
        { guard: 'struck', target: 'wrecked' },
        { guard: 'saucerFell', target: 'celebrating' },
        { guard: 'landed', target: 'ending', actions: ['beOverrun', emit(cue('hit'))] },
        { guard: 'cleared', target: 'ending' },
      ],
      ...FIGHT,
    },
    warded: {
      ...LULL,
      entry: [CEASE_FIRE, 'spendWard', emit(cue('heal'))],
      after: { warded: { target: 'fighting', actions: change(afterBreak) } },
    },
    wrecked: {
      ...LULL,
      entry: [CEASE_FIRE, 'takeHit'],
      always: { guard: 'dead', target: 'ending' },
      after: { wrecked: { target: 'fighting', actions: change(afterHit) } },
    },
    celebrating: {
      ...LULL,
      entry: [CEASE_FIRE, assign({ celebrated: true }), emit(cue('fanfare'))],
      after: { celebrating: { target: 'fighting', actions: change(afterBreak) } },
    },
    ending: {
      ...LULL,
      entry: [
        CEASE_FIRE,
        emit(({ context }) => cue(context.overrun || context.health.dead ? 'loss' : 'win')),
      ],
      after: { ending: 'over' },
    },
    over: { type: 'final' },
  },
  output: ({ context }) => resultOf(context),
});
