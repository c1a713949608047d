import { test } from 'vitest';
import { versusEvents, versusMachine } from '../../src/modes/duel/model/versus/versusMachine';
import { SHAPES } from '../../src/rules/janken';
import { outcomeOf } from '../support/rivals';
import { ANY } from './walker/rules';
import { expectRules } from './walker/walk';

// Each fact that both players have is a pair, by seat.
const SIDES = ['player', 'opponent'];
const NAMES = ['Ana', 'Bo'];
const NEITHER = [false, false];
const pair = (bySide) => SIDES.map((side) => bySide[side]);
const firstHeld = (pouch) => SHAPES.find((shape) => pouch[shape] > 0);

/** A move counts if it is for this shake, the player has not locked in, and they hold the shape. */
const isOpen = ({ was, event: { seat, shake, shape } }) =>
  shake === was.shake && !was.locked[seat] && was.pouches[seat][shape] > 0;

const picked = ({ was, event: { type, seat, shape } }) => ({
  picks: was.picks.with(seat, shape),
  // A page locks in by itself at its deadline, which is no sign of a player.
  isTouched: was.isTouched || type !== 'timeUp',
});
const lockedIn = (step) => ({
  ...picked(step),
  locked: step.was.locked.with(step.event.seat, true),
});

/** Two wins take the match. Three idle rounds end it, and whoever is ahead wins. */
function verdictOn([first, second], idleRounds) {
  const winner = first === second ? null : SIDES[Number(second > first)];
  if (Math.max(first, second) === 2) return { winner, by: 'wins' };
  return idleRounds === 3 ? { winner, by: 'idleness' } : null;
}

function handsOut(round, { hasPouches }) {
  const { picks, isTouched } = round;
  const outcome = outcomeOf(...picks);
  const wins = [
    round.wins[0] + Number(outcome === 'win'),
    round.wins[1] + Number(outcome === 'loss'),
  ];
  const idleRounds = isTouched ? 0 : round.idleRounds + 1;
  const pouches = round.pouches.map((pouch, seat) => ({
    ...pouch,
    [picks[seat]]: pouch[picks[seat]] - Number(hasPouches),
  }));
  const verdict = verdictOn(wins, idleRounds);
  return { ...round, winsBefore: round.wins, wins, idleRounds, pouches, verdict };
}

const nextShake = (was) => ({ shake: was.shake + 1, ticksUsed: 0 });
const nextRound = ({ was }) => ({
  ...nextShake(was),
  picks: was.pouches.map(firstHeld),
  locked: NEITHER,
  isTouched: false,
});

const mayDrop = ({ was, event: { seat } }) => !was.away[seat] && was.waits[seat] < 10;
const dropped = ({ was, event: { seat } }) => ({
  away: was.away.with(seat, true),
  waits: was.waits.with(seat, was.waits[seat] + 1),
});
const returned = ({ was, event }) => ({ away: was.away.with(event.seat, false) });

const result = ({ now }) => ({
  ...now.verdict,
  names: NAMES,
  wins: { player: now.wins[0], opponent: now.wins[1] },
});
const REVEAL = { to: 'reveal', sounds: 'result' };

const start = [
  {
    to: 'choosing.three',
    sounds: 'count',
    sets: {
      shake: 1,
      ticksUsed: 0,
      picks: ['rock', 'rock'],
      locked: NEITHER,
      isTouched: false,
      pouches: ANY,
      wins: [0, 0],
      winsBefore: [0, 0],
      idleRounds: 0,
      away: NEITHER,
      waits: [0, 0],
      verdict: null,
    },
  },
];

const rules = [
  { in: 'choosing.three', after: 60, to: 'choosing.two', sounds: 'count' },
  { in: 'choosing.two', after: 60, to: 'choosing.one', sounds: 'count' },
  { in: 'choosing.one', after: 60, to: 'choosing.shake', sounds: 'go' },
  { in: 'choosing.ready', after: 40, to: 'choosing.shake', sounds: 'go' },

  { in: 'choosing waiting', on: 'pick', when: isOpen, sets: picked },
  {
    in: 'choosing.shake',
    on: 'throw timeUp',
    when: (step) => isOpen(step) && step.was.locked[1 - step.event.seat],
    ...REVEAL,
    sets: (step) => handsOut({ ...step.was, ...lockedIn(step) }, step.input.setup),
  },
  { in: 'choosing.shake', on: 'throw timeUp', when: isOpen, sets: lockedIn },
  // The shake lasts a second, and the server waits half a second more.
  {
    in: 'choosing.shake',
    after: 90,
    ...REVEAL,
    sets: ({ was, input }) => handsOut(was, input.setup),
  },
  {
    in: 'choosing.shake.counting',
    after: 1,
    sets: ({ was }) => ({ ticksUsed: was.ticksUsed + 1 }),
  },

  { in: 'reveal', after: 40, to: 'outcome' },
  { in: 'outcome', after: 90, when: ({ was }) => was.verdict, to: 'over', result },
  {
    in: 'outcome',
    after: 90,
    when: ({ was }) => was.away.includes(true),
    to: 'waiting',
    sets: nextRound,
  },
  { in: 'outcome', after: 90, to: 'choosing.ready', sounds: 'count', sets: nextRound },

  // Whoever drops stays locked in, and whoever stayed may choose again.
  {
    in: 'choosing',
    on: 'gone',
    when: mayDrop,
    to: 'waiting',
    sets: (step) => ({
      ...dropped(step),
      locked: step.was.locked.with(1 - step.event.seat, false),
    }),
  },
  { on: 'gone', when: mayDrop, sets: dropped },
  {
    in: 'waiting',
    on: 'back',
    when: ({ was, event }) => !was.away[1 - event.seat],
    to: 'choosing.three',
    sounds: 'count',
    sets: (step) => ({ ...returned(step), ...nextShake(step.was) }),
  },
  { on: 'back', sets: returned },
  {
    on: 'abandon',
    when: ({ was }) => !was.verdict,
    to: 'over',
    sets: ({ event }) => ({ verdict: { winner: SIDES[1 - event.seat], by: 'forfeit' } }),
    result,
  },
];

const duel = (hasPouches) => [{ setup: { shakeMs: 1000, hasPouches, names: NAMES }, seed: 7 }];
const fromBoth = (type) => [0, 1].map((seat) => ({ type, seat }));
const move = (type, seat, shape, shake) => ({ type, seat, shape, shake });

const BASE = {
  inputs: duel(false),
  schema: versusEvents,
  facts: ({ context }) => ({
    shake: context.shake,
    ticksUsed: context.ticksUsed,
    picks: pair(context.picks),
    locked: pair(context.locked),
    isTouched: context.isTouched,
    pouches: pair(context.table.pouches),
    wins: pair(context.table.wins),
    winsBefore: pair(context.winsBefore),
    idleRounds: context.idleRounds,
    away: pair(context.away),
    waits: pair(context.waits),
    verdict: context.verdict,
  }),
  start,
  rules,
};

const WHOLE_MATCHES = {
  ...BASE,
  events: ({ shake }) => [
    move('throw', 0, 'paper', shake),
    move('timeUp', 0, 'rock', shake),
    move('throw', 1, 'paper', shake),
    move('timeUp', 1, 'rock', shake),
    { type: 'abandon', seat: 0 },
  ],
  key: (now) => [now.picks, now.locked, now.wins, now.idleRounds],
};

const ONE_ROUND_WITH_DROPS = {
  ...BASE,
  events: ({ shake }) => [
    move('pick', 0, 'paper', shake),
    move('pick', 1, 'paper', shake - 1),
    move('timeUp', 0, 'paper', shake),
    move('throw', 1, 'rock', shake),
    ...fromBoth('gone'),
    ...fromBoth('back'),
    { type: 'abandon', seat: 1 },
  ],
  key: (now) => [now.picks, now.locked, now.away],
  stopWhen: (_, state) => state === 'choosing.ready',
};

const DROPPING_FOR_EVER = {
  ...BASE,
  events: ['gone', 'back'].map((type) => ({ type, seat: 1 })),
  key: ({ waits }) => waits,
  stopWhen: (_, state) => state === 'choosing.two',
};

// One of the shapes has a single token, which runs out in the first round that throws it.
const WITH_POUCHES = {
  ...BASE,
  inputs: duel(true),
  events: ({ shake }) => SHAPES.map((shape) => move('throw', 0, shape, shake)),
  key: ({ shake, picks, pouches }) => [shake, picks, pouches],
  stopWhen: ({ shake }, state) => shake === 2 && state === 'reveal',
};

test('the duel for two keeps its rules', () => {
  expectRules(versusMachine, WHOLE_MATCHES, ONE_ROUND_WITH_DROPS, DROPPING_FOR_EVER, WITH_POUCHES);
});
