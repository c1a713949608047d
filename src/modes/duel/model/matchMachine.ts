import { assign, emit, sendTo, setup, type ActorRefFrom } from 'xstate';
import { cue, type CueEvent } from '../../../engine/cues';
import { hudMachine } from '../../../hud/model/hudMachine';
import { hurt, type Health } from '../../../rules/health';
import type { Shape, Throws } from '../../../rules/janken';
import {
  countOf,
  mindAfter,
  openingMind,
  type MatchResult,
  type MatchSetup,
  type Mind,
} from './match';
import { WINS_PER_LEVEL } from './progress';
import { reportingRound, roundAgainst, type RoundReport } from './reportingRound';
import { feintTicks } from './tells';

export interface MatchContext {
  setup: MatchSetup;
  /** Secret: a view reads `shown` instead. */
  mind: Mind;
  /** What the tell has last shown in this round. */
  shown: { shape: Shape; isFeint: boolean } | null;
  rounds: readonly Throws[];
  health: Health;
}

export function isWon({ rounds }: MatchContext): boolean {
  return countOf('win', rounds) >= WINS_PER_LEVEL;
}

/** The rival thinks through any rounds already played, and so comes to the same next throw. */
function opening(rules: MatchSetup, seed: number): MatchContext {
  const { played: rounds = [], health } = rules;
  const mind = rounds.reduce(
    (was, round) => mindAfter(rules, was, round),
    openingMind(rules, seed),
  );
  return { setup: rules, mind, shown: null, rounds, health };
}

/** One best of three against a rival with a tell. Losing it costs 1 HP. */
export const matchMachine = setup({
  types: {
    input: {} as { setup: MatchSetup; seed: number },
    context: {} as MatchContext,
    events: {} as RoundReport | { type: 'continue' },
    emitted: {} as CueEvent,
    output: {} as MatchResult,
    children: {} as { round: 'round'; hud: 'hud' },
  },
  actors: { round: reportingRound, hud: hudMachine },
  actions: {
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
    won: ({ context }) => isWon(context),
    lost: ({ context }) => countOf('loss', context.rounds) >= WINS_PER_LEVEL,
  },
  delays: { feintTime: ({ context }) => feintTicks(context.setup.shakeMs) },
}).createMachine({
  id: 'match',
  context: ({ input }) => opening(input.setup, input.seed),
  invoke: { id: 'hud', src: 'hud', input: ({ context }) => ({ ...context.health, cover: 0 }) },
  initial: 'notebook',
  states: {
    notebook: { on: { continue: 'round' } },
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
        assign({ health: ({ context }) => hurt(context.health, context.setup.harmless ? 0 : 1) }),
        sendTo('hud', ({ context }) => ({ type: 'read', ...context.health, cover: 0 })),
        emit(cue('hit')),
      ],
      on: { continue: 'finished' },
    },
    finished: { type: 'final' },
  },
  output: ({ context }) => ({
    won: isWon(context),
    rounds: context.rounds,
    health: context.health,
  }),
});

export type MatchActor = ActorRefFrom<typeof matchMachine>;
