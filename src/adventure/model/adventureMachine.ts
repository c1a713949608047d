import * as v from 'valibot';
import { assign, cancel, emit, forwardTo, raise, setup, type AnyStateMachine } from 'xstate';
import { cue } from '../../engine/cues';
import { event as eventOf } from '../../engine/fields';
import {
  checkpoint,
  type CheckpointEvent,
  type ModeEmitted,
  type ModeInput,
} from '../../engine/game';
import { CURTAIN_TICKS, TICKS_PER_SECOND } from '../../engine/ticks';
import { CHARM_IDS, type CharmId } from './charms/ids';
import { isOver } from '../save';
import { beatOf, closeDecided, finishBeat, GAMES, type GameName, type Options } from './beats';
import { charmsOffered } from './charms/offers';
import { count, goOn, newJourney, retry, rise, seedOfBeat, type Journey } from './journey';
import { afterReward } from './results';

export interface AdventureSetup extends Options, Pick<Journey, 'night' | 'edition'> {
  /** An unfinished run that starting this one would replace. */
  replaces?: Journey | undefined;
}

interface AdventureContext {
  setup: AdventureSetup;
  journey: Journey;
  /** The run had ended before this session, which must not save it over a later one. */
  wasOver: boolean;
}

/** The adventure's own events, and those of every game that it plays. */
export const adventureEvents = v.union([
  v.variant('type', [
    eventOf('replace'),
    eventOf('keep'),
    eventOf('rise'),
    eventOf('retry'),
    // With no charm, the player takes gold.
    eventOf('choose', { perk: v.optional(v.picklist(CHARM_IDS)) }),
  ]),
  ...Object.values(GAMES).map(({ events }) => events),
]);

export type AdventureEvent = v.InferOutput<typeof adventureEvents>;

type InnerEvent =
  | CheckpointEvent<unknown>
  | { type: 'xstate.done.actor.beat'; output: unknown }
  | { type: 'second' };

function beatInput({ context }: { context: AdventureContext }): ModeInput<unknown, unknown> {
  const { journey } = context;
  const beat = beatOf(journey);
  return {
    setup: beat?.setup(journey, context.setup),
    seed: seedOfBeat(journey),
    resume: beat?.stored(journey),
  };
}

export const adventureMachine = setup({
  types: {
    input: {} as ModeInput<AdventureSetup, Journey>,
    context: {} as AdventureContext,
    events: {} as AdventureEvent | InnerEvent,
    emitted: {} as ModeEmitted<Journey>,
    output: {} as Journey,
    children: {} as { beat: GameName },
  },
  // The table of beats checks each game's setup and result, so the machine need not know them.
  actors: {
    errand: GAMES.errand.machine,
    market: GAMES.market.machine,
    defence: GAMES.defence.machine,
    match: GAMES.match.machine,
  } as Record<GameName, AnyStateMachine>,
  actions: {
    update: assign((_, journey: Journey) => ({ journey })),
    checkpoint: emit(({ context }) => checkpoint(context.journey)),
    store: assign(({ context: { journey } }, { progress }: { progress: unknown }) => ({
      journey: beatOf(journey)?.store(journey, progress) ?? journey,
    })),
    countSecond: assign({
      journey: ({ context }) => count(context.journey, { ticks: TICKS_PER_SECOND }),
    }),
    awaitSecond: raise({ type: 'second' }, { id: 'second', delay: TICKS_PER_SECOND }),
  },
  guards: {
    wouldReplace: ({ context }) => context.setup.replaces !== undefined,
    wasOver: ({ context }) => context.wasOver,
    plays: ({ context }, game: GameName) => beatOf(context.journey)?.game === game,
    isAt: ({ context }, beat: Journey['beat']) => context.journey.beat === beat,
    mayRetry: ({ context }) => context.journey.mayRetry !== undefined,
    isOffered: ({ context }, perk: CharmId | undefined) =>
      perk === undefined || charmsOffered(context.journey).some(({ id }) => id === perk),
    // Two games may use one type of event with different fields, so the whole event is checked.
    isForBeat: ({ context, event }) => {
      const beat = beatOf(context.journey);
      return beat !== undefined && v.is(GAMES[beat.game].events, event);
    },
  },
  delays: { curtain: CURTAIN_TICKS },
}).createMachine({
  id: 'adventure',
  context: ({ input: { setup: plan, seed, resume } }) => ({
    setup: plan,
    journey: resume ? closeDecided(resume, plan) : newJourney(seed, plan.night, plan.edition),
    wasOver: resume !== undefined && isOver(resume),
  }),
  initial: 'arriving',
  states: {
    arriving: {
      always: [
        { guard: 'wouldReplace', target: 'asking' },
        { guard: 'wasOver', target: 'choosingBeat' },
        { target: 'choosingBeat', actions: 'checkpoint' },
      ],
    },
    asking: {
      on: {
        replace: 'changing',
        keep: 'kept',
      },
    },
    changing: { tags: 'curtain', entry: 'checkpoint', after: { curtain: 'choosingBeat' } },
    choosingBeat: {
      always: [
        { guard: { type: 'plays', params: 'errand' }, target: 'playing.errand' },
        { guard: { type: 'plays', params: 'market' }, target: 'playing.market' },
        { guard: { type: 'plays', params: 'defence' }, target: 'playing.defence' },
        { guard: { type: 'plays', params: 'match' }, target: 'playing.match' },
        { guard: { type: 'isAt', params: 'reward' }, target: 'reward' },
        { guard: { type: 'isAt', params: 'fallen' }, target: 'fallen' },
        { guard: { type: 'isAt', params: 'dark' }, target: 'dark' },
        { target: 'dawn' },
      ],
    },
    playing: {
      entry: 'awaitSecond',
      exit: cancel('second'),
      on: {
        second: { actions: ['countSecond', 'awaitSecond'] },
        // What happens within a beat is saved as it happens, so that a reload cannot undo it.
        checkpoint: { actions: [{ type: 'store', params: ({ event }) => event }, 'checkpoint'] },
        // A result and its checkpoint are one step, so a reload finds both or neither.
        'xstate.done.actor.beat': {
          target: 'changing',
          actions: {
            type: 'update',
            params: ({ context, event }) => finishBeat(context.journey, event.output),
          },
        },
        '*': { guard: 'isForBeat', actions: forwardTo('beat') },
      },
      initial: 'errand',
      states: {
        errand: { invoke: { id: 'beat', src: 'errand', input: beatInput } },
        market: { invoke: { id: 'beat', src: 'market', input: beatInput } },
        defence: { invoke: { id: 'beat', src: 'defence', input: beatInput } },
        match: { invoke: { id: 'beat', src: 'match', input: beatInput } },
      },
    },
    reward: {
      entry: emit(cue('payout')),
      on: {
        choose: {
          guard: { type: 'isOffered', params: ({ event }) => event.perk },
          target: 'changing',
          actions: [
            {
              type: 'update',
              params: ({ context, event }) => goOn(afterReward(context.journey, event.perk)),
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
          actions: { type: 'update', params: ({ context }) => rise(context.journey) },
        },
        retry: {
          guard: 'mayRetry',
          target: 'changing',
          actions: { type: 'update', params: ({ context }) => retry(context.journey) },
        },
      },
    },
    dawn: { type: 'final' },
    dark: { type: 'final' },
    // The result names the saved run, which is opened afresh so that it has its log.
    kept: { type: 'final', output: ({ context }) => context.setup.replaces },
  },
  output: ({ context, event }) => (event.output as Journey | undefined) ?? context.journey,
});
