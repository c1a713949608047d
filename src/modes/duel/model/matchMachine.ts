import * as v from 'valibot';
import { assertEvent, assign, emit, forwardTo, setup } from 'xstate';
import { cue } from '../../../engine/cues';
import { event as eventOf } from '../../../engine/fields';
import { checkpoint, type ModeEmitted, type ModeInput } from '../../../engine/game';
import type { Health } from '../../../rules/health';
import type { Shape, Throws } from '../../../rules/janken';
import {
  healthAfterLoss,
  isLost,
  isWon,
  mindAfter,
  openingMind,
  type MatchResult,
  type MatchSetup,
  type Mind,
} from './match';
import type { MatchProgress } from './matchProgress';
import { reportingRound, roundAgainst, TO_ROUND, type RoundReport } from './reportingRound';
import { roundEvents } from './roundMachine';
import { feintTicks } from './tells';

export const matchEvents = v.variant('type', [...roundEvents.options, eventOf('continue')]);

export type MatchEvent = v.InferOutput<typeof matchEvents>;

/** What the tell has last shown in this round. */
export interface ShownTell {
  shape: Shape;
  isFeint: boolean;
}

interface MatchContext {
  setup: MatchSetup;
  /** The rival's secret. The view has `shown` in its place. */
  mind: Mind;
  shown: ShownTell | null;
  rounds: MatchProgress;
  health: Health;
}

/** The rival thinks through any rounds already played, and so comes to the same next throw. */
function opening(rules: MatchSetup, seed: number, rounds: MatchProgress = []): MatchContext {
  const mind = rounds.reduce(
    (was, round) => mindAfter(rules, was, round),
    openingMind(rules, seed),
  );
  return { setup: rules, mind, shown: null, rounds, health: rules.health };
}

/** One best of three against a rival with a tell. Losing it costs 1 HP. */
export const matchMachine = setup({
  types: {
    input: {} as ModeInput<MatchSetup, MatchProgress>,
    context: {} as MatchContext,
    events: {} as MatchEvent | RoundReport,
    emitted: {} as ModeEmitted<MatchProgress>,
    output: {} as MatchResult,
    children: {} as { round: 'round' },
  },
  actors: { round: reportingRound },
  actions: {
    forward: forwardTo('round'),
    // Once the hands are out the round counts: a reload cannot replay a known throw.
    checkpoint: emit(({ context, event }) => {
      assertEvent(event, 'round.revealed');
      return checkpoint([...context.rounds, event.throws]);
    }),
    showFeint: assign({
      shown: ({ context: { mind } }) =>
        mind.intent.feint && { shape: mind.intent.feint, isFeint: true },
    }),
    showSign: assign({
      shown: ({ context }) => ({ shape: context.mind.intent.sign, isFeint: false }),
    }),
    record: assign(({ context }, round: Throws) => ({
      rounds: [...context.rounds, round],
      mind: mindAfter(context.setup, context.mind, round),
    })),
  },
  guards: {
    feints: ({ context }) => context.mind.intent.feint !== null,
    won: ({ context }) => isWon(context.rounds),
    lost: ({ context }) => isLost(context.rounds),
  },
  delays: { feintTime: ({ context }) => feintTicks(context.setup.shakeMs) },
}).createMachine({
  id: 'match',
  context: ({ input }) => opening(input.setup, input.seed, input.resume),
  initial: 'notebook',
  states: {
    notebook: { on: { continue: 'scoring' } },
    round: {
      invoke: {
        id: 'round',
        src: 'round',
        input: ({ context }) => ({
          ...roundAgainst(context.mind.intent.opponent, context.setup),
          brisk: context.rounds.length > 0,
        }),
        onDone: { target: 'scoring', actions: assign({ shown: null }) },
      },
      on: TO_ROUND,
      initial: 'waiting',
      states: {
        waiting: {
          on: { 'round.shaking': [{ guard: 'feints', target: 'feinting' }, { target: 'telling' }] },
        },
        feinting: {
          entry: 'showFeint',
          after: { feintTime: { target: 'telling', actions: emit(cue('switch')) } },
          on: { 'round.revealed': 'revealed' },
        },
        telling: { entry: 'showSign', on: { 'round.revealed': 'revealed' } },
        revealed: {
          entry: 'checkpoint',
          on: {
            'round.judged': {
              target: 'judged',
              actions: { type: 'record', params: ({ event }) => event.throws },
            },
          },
        },
        judged: {},
      },
    },
    scoring: {
      always: [
        { guard: 'won', target: 'won' },
        { guard: 'lost', target: 'lost' },
        { target: 'round' },
      ],
    },
    won: { entry: emit(cue('fanfare')), on: { continue: 'finished' } },
    lost: {
      entry: [
        assign({ health: ({ context }) => healthAfterLoss(context.setup) }),
        emit(cue('hit')),
      ],
      on: { continue: 'finished' },
    },
    finished: { type: 'final' },
  },
  output: ({ context }) => ({
    won: isWon(context.rounds),
    rounds: context.rounds,
    health: context.health,
  }),
});
