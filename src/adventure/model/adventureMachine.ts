import { assign, cancel, emit, enqueueActions, raise, setup, type ActorRefFrom } from 'xstate';
import { cue } from '../../engine/cues';
import { checkpoint, type ModeEmitted, type ModeInput } from '../../engine/game';
import { CURTAIN_TICKS, TICKS_PER_SECOND } from '../../engine/ticks';
import { hudMachine } from '../../hud/model/hudMachine';
import { matchMachine } from '../../modes/duel/model/matchMachine';
import { defenceMachine } from '../../modes/invaders/model/defenceMachine';
import { sneakMachine } from '../../modes/sneak/model/sneakMachine';
import type { Assists } from '../../rules/assists';
import type { Perk } from '../../rules/perks';
import { defenceSetup, matchSetup } from './fightSetups';
import {
  afterDefence,
  afterFall,
  afterHunt,
  afterMarket,
  afterMatch,
  afterReward,
  count,
  newJourney,
  seedOfBeat,
  type Beat,
  type Journey,
} from './journey';
import { perksOffered } from './perks';
import { reportingWager } from './reportingWager';
import { huntSetup, marketSetup } from './sneakSetups';
import { closeDecided, noteDefence, noteMatch, noteSneak, saucerWasShot } from './underway';

export interface AdventureSetup extends Assists {
  shakeMs: number;
  /** An unfinished run that starting this one would replace. */
  replaces?: Journey | undefined;
}

interface AdventureContext extends AdventureSetup {
  journey: Journey;
}

export type AdventureEvent =
  { type: 'replace' | 'keep' | 'rise' | 'second' } | { type: 'choose'; perk: Perk };

export const adventureMachine = setup({
  types: {
    input: {} as ModeInput<AdventureSetup, Journey>,
    context: {} as AdventureContext,
    events: {} as AdventureEvent,
    emitted: {} as ModeEmitted<Journey>,
    output: {} as Journey,
    children: {} as { sneak: 'sneak'; defence: 'defence'; match: 'match'; hud: 'hud' },
  },
  actors: {
    sneak: sneakMachine.provide({ actors: { gambler: reportingWager } }),
    defence: defenceMachine,
    match: matchMachine,
    hud: hudMachine,
  },
  actions: {
    /** A result and its checkpoint are one step, so a reload finds both or neither. */
    advance: assign((_, journey: Journey) => ({ journey })),
    checkpoint: emit(({ context }) => checkpoint(context.journey)),
    /** What happens within a beat is saved as it happens, so that a reload cannot undo it. */
    note: enqueueActions(({ context, enqueue }, journey: Journey) => {
      if (journey === context.journey) return;
      enqueue.assign({ journey });
      enqueue.emit(checkpoint(journey));
    }),
    awaitSecond: raise({ type: 'second' }, { id: 'second', delay: TICKS_PER_SECOND }),
  },
  guards: {
    wouldReplace: ({ context }) => context.replaces !== undefined,
    isAt: ({ context }, beat: Beat) => context.journey.beat === beat,
    isOffered: ({ context }, perk: Perk) => perksOffered(context.journey).includes(perk),
  },
  delays: { curtain: CURTAIN_TICKS },
}).createMachine({
  id: 'adventure',
  context: ({ input: { setup: plan, seed, resume } }) => ({
    ...plan,
    journey: resume ? closeDecided(resume, plan) : newJourney(seed),
  }),
  initial: 'arriving',
  states: {
    arriving: {
      always: [
        { guard: 'wouldReplace', target: 'asking' },
        { target: 'choosingBeat', actions: 'checkpoint' },
      ],
    },
    asking: {
      on: {
        replace: 'changing',
        keep: {
          target: 'changing',
          actions: {
            type: 'advance',
            params: ({ context }) => closeDecided(context.replaces ?? context.journey, context),
          },
        },
      },
    },
    changing: { entry: 'checkpoint', after: { curtain: 'choosingBeat' } },
    choosingBeat: {
      always: [
        { guard: { type: 'isAt', params: 'hunt' }, target: 'playing.hunt' },
        { guard: { type: 'isAt', params: 'market' }, target: 'playing.market' },
        { guard: { type: 'isAt', params: 'defence' }, target: 'playing.defence' },
        { guard: { type: 'isAt', params: 'match' }, target: 'playing.match' },
        { guard: { type: 'isAt', params: 'reward' }, target: 'reward' },
        { guard: { type: 'isAt', params: 'fallen' }, target: 'fallen' },
        { target: 'dawn' },
      ],
    },
    playing: {
      entry: 'awaitSecond',
      exit: cancel('second'),
      on: {
        second: {
          actions: [
            {
              type: 'advance',
              params: ({ context }) => count(context.journey, { ticks: TICKS_PER_SECOND }),
            },
            'awaitSecond',
          ],
        },
      },
      initial: 'hunt',
      states: {
        hunt: {
          invoke: {
            id: 'sneak',
            src: 'sneak',
            input: ({ context: { journey, harmless } }) => ({
              setup: { ...huntSetup(journey), harmless },
              seed: seedOfBeat(journey),
            }),
            onSnapshot: {
              actions: {
                type: 'note',
                params: ({ context, event }) => noteSneak(context.journey, event.snapshot),
              },
            },
            onDone: {
              target: '#adventure.changing',
              actions: {
                type: 'advance',
                params: ({ context, event }) => afterHunt(context.journey, event.output),
              },
            },
          },
        },
        market: {
          invoke: {
            id: 'sneak',
            src: 'sneak',
            input: ({ context: { journey } }) => ({
              setup: marketSetup(journey),
              seed: seedOfBeat(journey),
            }),
            onSnapshot: {
              actions: {
                type: 'note',
                params: ({ context, event }) => noteSneak(context.journey, event.snapshot),
              },
            },
            onDone: {
              target: '#adventure.changing',
              actions: {
                type: 'advance',
                params: ({ context, event }) => afterMarket(context.journey, event.output),
              },
            },
          },
        },
        defence: {
          invoke: {
            id: 'defence',
            src: 'defence',
            input: ({ context: { journey, harmless } }) => ({
              setup: { ...defenceSetup(journey), harmless },
              seed: seedOfBeat(journey),
            }),
            onSnapshot: {
              actions: {
                type: 'note',
                params: ({ context, event }) => noteDefence(context.journey, event.snapshot),
              },
            },
            onDone: {
              target: '#adventure.changing',
              actions: {
                type: 'advance',
                params: ({ context, event }) =>
                  afterDefence(context.journey, {
                    health: event.output.health,
                    saucerShot: event.output.saucerShot || saucerWasShot(context.journey),
                  }),
              },
            },
          },
        },
        match: {
          invoke: {
            id: 'match',
            src: 'match',
            input: ({ context: { journey, shakeMs, untimed, harmless } }) => ({
              setup: { ...matchSetup(journey, shakeMs), untimed, harmless },
              seed: seedOfBeat(journey),
            }),
            onSnapshot: {
              actions: {
                type: 'note',
                params: ({ context, event }) => noteMatch(context.journey, event.snapshot),
              },
            },
            onDone: {
              target: '#adventure.changing',
              actions: {
                type: 'advance',
                params: ({ context, event }) => afterMatch(context.journey, event.output),
              },
            },
          },
        },
      },
    },
    reward: {
      entry: emit(cue('payout')),
      invoke: {
        id: 'hud',
        src: 'hud',
        input: ({ context }) => ({ hp: context.journey.hp, dead: false, cover: 0 }),
      },
      on: {
        choose: {
          guard: { type: 'isOffered', params: ({ event }) => event.perk },
          target: 'changing',
          actions: [
            {
              type: 'advance',
              params: ({ context, event }) => afterReward(context.journey, event.perk),
            },
            emit(cue('heal')),
          ],
        },
      },
    },
    fallen: {
      on: {
        rise: {
          target: 'changing',
          actions: { type: 'advance', params: ({ context }) => afterFall(context.journey) },
        },
      },
    },
    dawn: { type: 'final' },
  },
  output: ({ context }) => context.journey,
});

export type AdventureActor = ActorRefFrom<typeof adventureMachine>;
