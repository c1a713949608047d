import { expect, test } from 'vitest';
import { adventureEvents, adventureMachine } from '../../src/adventure/model/adventureMachine';
import { charmsOffered } from '../../src/adventure/model/charms/offers';
import { newJourney, seedOfBeat } from '../../src/adventure/model/journey';
import { CHARM_IDS } from '../../src/adventure/model/charms/ids';
import { gold } from '../../src/rules/money';
import { ANY, done, each, plain } from './walker/rules';
import { expectRules } from './walker/walk';

const GAME_OF = { hunt: 'errand', market: 'market', defence: 'defence', match: 'match' };
const NEXT_BEAT = { reward: 'hunt', hunt: 'market', market: 'defence', defence: 'match' };
const ROUNDS = [{ player: 'rock', opponent: 'rock' }];

/** One event that each game takes. A `press` means one thing in a street, and another in a defence. */
const EVENTS_OF = {
  errand: [{ type: 'skip' }, { type: 'press', direction: 'left' }],
  market: [{ type: 'gamble' }],
  defence: [{ type: 'start' }, { type: 'press', side: 'left' }],
  match: [{ type: 'continue' }],
};

const factsOf = ({ district, beat, step, perks, purse, figures, underway, mayRetry }) => ({
  district,
  beat,
  step,
  perks,
  purse,
  falls: figures.falls,
  ticks: figures.ticks,
  rounds: underway?.rounds,
  mayRetry,
});

const journey = ({ context }) => context.journey;

/** What opening each beat does, as the curtain rises on it. */
const OPENINGS = [
  {
    when: ({ now }) => GAME_OF[now.beat],
    to: ({ now }) => `playing.${GAME_OF[now.beat]}`,
    starts: ({ now, context }) => ({
      [GAME_OF[now.beat]]: {
        setup: expect.objectContaining(now.beat === 'market' ? { held: ANY } : { harmless: true }),
        seed: seedOfBeat(context.journey),
        resume: now.rounds,
      },
    }),
  },
  { when: ({ now }) => now.beat === 'reward', to: 'reward', sounds: 'payout' },
  { when: ({ now }) => now.beat === 'fallen', to: 'fallen' },
  { to: ({ now }) => now.beat, result: journey },
];

/** Each beat is saved as it is left, behind the curtain. */
const goingTo = (placeAfter) => ({
  to: 'changing',
  saves: journey,
  sets: (step) => ({
    step: step.was.step + 1,
    rounds: undefined,
    mayRetry: undefined,
    ...placeAfter(step),
  }),
});

/** Night 1 allows any number of falls, and a later night ends at the third. */
function afterGame({ was, event: { output }, context }) {
  const { beat, district, falls } = was;
  if (output.health.dead && beat !== 'market') {
    const isStory = context.journey.night === 1;
    const mayRetry = isStory && beat !== 'hunt' ? beat : undefined;
    return { beat: !isStory && falls === 2 ? 'dark' : 'fallen', falls: falls + 1, mayRetry };
  }
  if (beat !== 'match') return { beat: NEXT_BEAT[beat] };
  if (!output.won) return { beat: 'match' };
  return district === 2 ? { beat: 'dawn' } : { beat: 'reward', district: district + 1 };
}

const NEW_RUN = { district: 0, step: 0, perks: [], purse: gold(6), falls: 0, ticks: 0 };
/** Night 1 leaves out the first reward. */
const arrived = ({ input: { setup, resume } }) =>
  resume ? factsOf(resume) : { ...NEW_RUN, beat: setup.night === 2 ? 'reward' : 'hunt' };

const start = [
  { when: ({ input }) => input.setup.replaces, to: 'asking', sets: arrived },
  ...OPENINGS.map((opening) => ({
    ...opening,
    sets: arrived,
    // A run that was over already must not be saved over a later one.
    saves: (step) => (step.now.beat === 'dawn' ? undefined : journey(step)),
  })),
];

const rules = [
  { in: 'asking', on: 'replace', to: 'changing', saves: journey },
  { in: 'asking', on: 'keep', to: 'kept', result: ({ input }) => input.setup.replaces },
  ...OPENINGS.map((opening) => ({ in: 'changing', after: 14, ...opening })),

  {
    in: 'playing',
    on: 'skip press gamble start continue',
    when: ({ was, event }) => EVENTS_OF[GAME_OF[was.beat]].includes(event),
    forwards: true,
  },
  // The run's clock counts whole seconds of play.
  { in: 'playing', after: 60, sets: ({ was }) => ({ ticks: was.ticks + 60 }) },
  {
    in: 'playing',
    on: 'checkpoint',
    sets: ({ event }) => ({ rounds: event.progress }),
    saves: journey,
  },
  {
    in: 'playing',
    on: done('beat').type,
    ...goingTo((step) => ({ purse: ANY, ...afterGame(step) })),
  },

  // The player takes one of the three charms on offer, or else five gold.
  {
    in: 'reward',
    on: 'choose',
    when: ({ event }) => !event.perk,
    sounds: 'heal',
    ...goingTo(({ was }) => ({ beat: 'hunt', purse: was.purse + gold(5) })),
  },
  {
    in: 'reward',
    on: 'choose',
    when: ({ event }) => OFFERED.includes(event.perk),
    sounds: 'heal',
    ...goingTo(({ was, event }) => ({ beat: 'hunt', perks: [...was.perks, event.perk] })),
  },
  { in: 'fallen', on: 'rise', ...goingTo(() => ({ beat: 'hunt', purse: ANY })) },
  // On night 1, a fall in the defence or the match need not cost the street.
  {
    in: 'fallen',
    on: 'retry',
    when: ({ was }) => was.mayRetry,
    ...goingTo(({ was }) => ({ beat: was.mayRetry })),
  },
];

const OFFERED = charmsOffered(newJourney(0, 2)).map(({ id }) => id);
const NOT_OFFERED = CHARM_IDS.find((id) => !OFFERED.includes(id));

// One result stands for that of any game.
const sneaked = { escaped: true, rivalFirst: false, alarms: 0, unseen: true, hpLost: 0, purse: 0 };
const shopped = { hp: 0, clues: 0, pouch: newJourney(1).pouch, sold: [], deeds: {} };
const ending = (won, dead) =>
  done('beat', { ...sneaked, ...shopped, won, rounds: [], health: { hp: 0, dead } });

const BASE = {
  schema: adventureEvents,
  events: [
    ...plain('replace keep rise retry choose'),
    ...each('choose', 'perk', [OFFERED[0], NOT_OFFERED]),
    ...Object.values(EVENTS_OF).flat(),
  ],
  children: 'errand market defence match',
  reports: [
    { type: 'checkpoint', progress: ROUNDS },
    ending(true, false),
    ending(false, false),
    ending(false, true),
  ],
  canHappen: ({ was, event }) => event.type !== 'checkpoint' || was.beat === 'match',
  facts: ({ context }) => factsOf(context.journey),
  key: ({ district, beat, mayRetry }) => [district, beat, mayRetry],
  start,
  rules,
};

const run = (setup, resume?) => ({ setup: { harmless: true, ...setup }, seed: 0, resume });
const lastMatch = { ...newJourney(1), district: 2, beat: 'match', step: 9 };

const THE_FIRST_DISTRICT = {
  ...BASE,
  inputs: [run({})],
  stopWhen: ({ district }, state) => district === 1 && state === 'reward',
};

const OTHER_BEGINNINGS = {
  ...BASE,
  inputs: [
    run({ night: 2 }),
    run({ replaces: lastMatch }),
    run({}, { ...lastMatch, underway: { rounds: ROUNDS } }),
    run({}, { ...lastMatch, night: 2, figures: { ...lastMatch.figures, falls: 2 } }),
    run({}, { ...lastMatch, beat: 'fallen' }),
    run({}, { ...lastMatch, beat: 'dawn' }),
  ],
  stopWhen: (_, state) => state === 'playing.errand',
};

test('the adventure keeps its rules', () => {
  expectRules(adventureMachine, THE_FIRST_DISTRICT, OTHER_BEGINNINGS);
});
