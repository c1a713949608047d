import {
  assertEvent,
  assign,
  emit,
  enqueueActions,
  sendTo,
  setup,
  type ActorRefFrom,
} from 'xstate';
import { cue, type CueEvent } from '../../../engine/cues';
import type { ModeInput } from '../../../engine/game';
import { hudMachine } from '../../../hud/model/hudMachine';
import { hurt } from '../../../rules/health';
import { FIGHT, LULL, steer, STEERING, type BattleEvent } from './battle';
import {
  coverOn,
  OVERRUN_COST,
  readingsOf,
  resultOf,
  startDefence,
  type Defence,
  type DefenceResult,
  type DefenceSetup,
} from './defence';
import { afterBreak, afterHit, ceaseFire, haveLanded, type Stage } from './arena';
import { idle } from './step';

export type DefenceEvent = BattleEvent | { type: 'start' };

const BREAK_TICKS = { wrecked: 70, warded: 45, celebrating: 130, ending: 160 } as const;

/** It is short, so it has no checkpoints: a reload starts it again. */
export const defenceMachine = setup({
  types: {
    input: {} as ModeInput<DefenceSetup, never>,
    context: {} as Defence,
    events: {} as DefenceEvent,
    emitted: {} as CueEvent,
    output: {} as DefenceResult,
    children: {} as { hud: 'hud' },
  },
  actors: { hud: hudMachine },
  actions: {
    show: enqueueActions(({ context, enqueue }, stage: Stage) => {
      const cover = coverOn(stage);
      enqueue.assign({ stage, cover });
      for (const name of stage.cues) enqueue.emit(cue(name));
      if (cover !== context.cover)
        enqueue.sendTo('hud', { type: 'read', ...context.health, cover });
    }),
    steer: assign(({ context, event }) => {
      assertEvent(event, ['press', 'release', 'point']);
      return { helm: steer(context.helm, event) };
    }),
    idle: assign({ stage: ({ context }) => idle(context.stage) }),
    ceaseFire: assign({ stage: ({ context }) => ceaseFire(context.stage) }),
    afterBreak: assign({ stage: ({ context }) => afterBreak(context.stage) }),
    spendWard: assign(({ context: { wards, stage } }) => ({
      wards: wards - 1,
      stage: { ...stage, struck: false },
    })),
    takeHit: assign(({ context: { health, hits } }) => ({ health: hurt(health), hits: hits + 1 })),
    beOverrun: assign({
      health: ({ context }) => hurt(context.health, context.setup.harmless ? 0 : OVERRUN_COST),
      overrun: true,
    }),
    tellHud: sendTo('hud', ({ context }) => ({ type: 'read', ...readingsOf(context) })),
  },
  guards: {
    warded: ({ context }) => context.stage.struck && context.wards > 0,
    struck: ({ context }) => context.stage.struck,
    dead: ({ context }) => context.health.dead,
    landed: ({ context }) => haveLanded(context.stage),
    saucerFell: ({ context }) => context.stage.tally.saucers > 0 && !context.celebrated,
    cleared: ({ context }) => context.stage.rack.aliens.length === 0,
  },
  delays: { tick: 1, ...BREAK_TICKS },
}).createMachine({
  id: 'defence',
  context: ({ input }) => startDefence(input.setup, input.seed),
  invoke: { id: 'hud', src: 'hud', input: ({ context }) => readingsOf(context) },
  initial: 'ready',
  on: STEERING,
  states: {
    ready: { on: { start: { target: 'fighting', actions: emit(cue('go')) } } },
    fighting: {
      always: [
        { guard: 'warded', target: 'warded' },
        { guard: 'struck', target: 'wrecked' },
        { guard: 'saucerFell', target: 'celebrating' },
        { guard: 'landed', target: 'ending', actions: ['beOverrun', 'tellHud', emit(cue('hit'))] },
        { guard: 'cleared', target: 'ending' },
      ],
      ...FIGHT,
    },
    warded: {
      ...LULL,
      entry: ['ceaseFire', 'spendWard', emit(cue('heal'))],
      after: { warded: { target: 'fighting', actions: 'afterBreak' } },
    },
    wrecked: {
      ...LULL,
      entry: ['ceaseFire', 'takeHit', 'tellHud'],
      always: { guard: 'dead', target: 'ending' },
      after: {
        wrecked: {
          target: 'fighting',
          actions: { type: 'show', params: ({ context }) => afterHit(context.stage) },
        },
      },
    },
    celebrating: {
      ...LULL,
      entry: ['ceaseFire', assign({ celebrated: true }), emit(cue('fanfare'))],
      after: { celebrating: { target: 'fighting', actions: 'afterBreak' } },
    },
    ending: {
      ...LULL,
      entry: [
        'ceaseFire',
        emit(({ context }) => cue(context.overrun || context.health.dead ? 'loss' : 'win')),
      ],
      after: { ending: 'over' },
    },
    over: { type: 'final' },
  },
  output: ({ context }) => resultOf(context),
});

export type DefenceActor = ActorRefFrom<typeof defenceMachine>;
