import type { CharmId } from '../../../art/props/charms';
import { TICKS_PER_SECOND } from '../../../engine/ticks';
import type { Clues } from '../../../modes/duel';
import { MAX_HP } from '../../../rules/health';
import { SHAPES } from '../../../rules/janken';
import { gold } from '../../../rules/money';
import {
  byCount,
  isFull,
  sizeOf,
  withLimit,
  withoutToken,
  withToken,
  type Pouch,
} from '../../../rules/pouch';
import { MOST_SHIELDS } from '../../../rules/shields';
import { did, type Charm } from './charm';

const oneMoreClue = (clues: Clues): Clues => Math.min(3, clues + 1) as Clues;

function withRarest(pouch: Pouch): Pouch {
  return withToken(pouch, byCount(pouch)[0]);
}

function withoutRarest(pouch: Pouch): Pouch {
  return withoutToken(pouch, byCount(pouch).find((shape) => pouch[shape] > 0) ?? 'rock');
}

/**
 * A run draws its charms from as many rows as there were when it began. Seeds and saves therefore
 * depend on this order, and a new row goes at the end.
 */
const ROWS: Record<CharmId, Omit<Charm, 'id'>> = {
  'soft-sandals': {
    name: 'Soft sandals',
    effect: 'Run at full speed through cover',
    hunt: ({ pace: [open] }) => ({ pace: [open, open, open] }),
    actsAt: { hunt: 'hides' },
  },
  'moth-cloak': {
    name: 'Moth cloak',
    effect: 'Half cover hides all of you',
    hunt: () => ({ cloaked: true }),
    actsAt: { hunt: 'shades' },
  },
  'long-wick-lantern': {
    name: 'Long wick',
    effect: 'See clearings from afar, and guards hear no ping or shout',
    hunt: () => ({ lanternReach: 9, earshot: 0 }),
    actsAt: { hunt: 'pings' },
  },
  'bottomless-teacup': {
    name: 'Deep teacup',
    effect: 'Tea mends all your HP, and full HP wards off one bomb',
    when: ({ beat, hp }) => beat !== 'defence' || hp === MAX_HP,
    hunt: ({ tea }) => ({ tea: { ...tea, heals: MAX_HP } }),
    market: () => ({ hasDeepCup: true }),
    defence: ({ wards }) => ({ wards: wards + 1 }),
    actsAt: { hunt: 'cups', market: 'cups' },
  },
  'twin-fireworks': {
    name: 'Twin fireworks',
    effect: 'Each shot is followed by one of the next shape',
    defence: () => ({ volley: 2 }),
  },
  'paper-charm': {
    name: 'Paper charm',
    effect: 'Blocks two hits in each defence',
    defence: ({ wards }) => ({ wards: wards + 2 }),
    actsAt: { defence: 'warded' },
  },
  'keen-eye': {
    name: 'Keen eye',
    effect: 'One more clue to every rival',
    match: ({ clues }) => ({ clues: oneMoreClue(clues) }),
  },
  'chew-bone': {
    name: 'Chew bone',
    effect: 'A rock that a dog fetches comes back to you',
    hunt: () => ({ rocksReturn: true }),
    actsAt: { hunt: 'returns' },
  },
  'lamp-oil': {
    name: 'Lamp oil',
    effect: 'Each cut of your scissors raises a shield in the defence',
    when: (journey) => did(journey, 'hunt', 'cuts') > 0,
    defence: ({ shields }, journey) => ({
      shields: Math.min(MOST_SHIELDS, shields + did(journey, 'hunt', 'cuts')),
    }),
  },
  firecracker: {
    name: 'Firecracker',
    effect: 'Be spotted on a street, and get two tokens at its end',
    when: ({ unseen, pouch }) => !unseen && !isFull(pouch),
    after: { hunt: ({ pouch }) => ({ pouch: withRarest(withRarest(pouch)) }) },
  },
  hourglass: {
    name: 'Hourglass',
    effect: 'Each token that you bring delays the rival by 2 seconds',
    hunt: ({ rival }, { pouch }) => ({
      rival: { ...rival, delayTicks: rival.delayTicks + 2 * TICKS_PER_SECOND * sizeOf(pouch) },
    }),
  },
  'merchant-seal': {
    name: 'Merchant’s seal',
    effect: 'Win the race, and the stall’s tokens are free',
    when: ({ wasFirst }) => wasFirst === true,
    market: () => ({ hasFreeTokens: true }),
  },
  'starting-bell': {
    name: 'Starting bell',
    effect: 'Whoever wins the race starts the match one win ahead',
    match: (_, { wasFirst }) => ({ lead: wasFirst ? 'player' : 'opponent' }),
  },
  abacus: {
    name: 'Abacus',
    effect: 'Each ware that you buy blocks a hit in the defence',
    when: (journey) => did(journey, 'market', 'wares') > 0,
    defence: ({ wards }, journey) => ({ wards: wards + did(journey, 'market', 'wares') }),
  },
  'powder-horn': {
    name: 'Powder horn',
    effect: 'Hold three of a shape, and its shots chain on a tie too',
    when: ({ pouch }) => SHAPES.some((shape) => pouch[shape] >= 3),
    defence: (_, { pouch }) => ({ ties: SHAPES.filter((shape) => pouch[shape] >= 3) }),
  },
  'kite-string': {
    name: 'Kite string',
    effect: 'Chains jump corners, but a guard wakes, if any is asleep',
    hunt: ({ firstAlert = 0 }) => ({ firstAlert: firstAlert + 1 }),
    defence: () => ({ diagonal: true }),
  },
  'goldfish-net': {
    name: 'Goldfish net',
    effect: 'Each chain of five pays 3 gold',
    when: (journey) => did(journey, 'defence', 'chains') > 0,
    after: {
      defence: (journey) => ({
        purse: journey.purse + gold(3) * did(journey, 'defence', 'chains'),
      }),
    },
  },
  'star-chart': {
    name: 'Star chart',
    effect: 'A chain of eight reveals one of the rival’s signs',
    when: (journey) => did(journey, 'defence', 'longChains') > 0,
    match: ({ clues }) => ({ clues: oneMoreClue(clues) }),
  },
  'carp-streamer': {
    name: 'Carp streamer',
    effect: 'The flying fish mends 2 HP, or gives a token if you are well',
    when: (journey) =>
      did(journey, 'defence', 'fish') > 0 && (journey.hp < MAX_HP || !isFull(journey.pouch)),
    after: {
      defence: ({ hp, pouch }) =>
        hp < MAX_HP ? { hp: Math.min(MAX_HP, hp + 2) } : { pouch: withRarest(pouch) },
    },
  },
  'still-water': {
    name: 'Still water',
    effect: 'Clear the sky unhurt, and the rival drops his rarest token',
    when: (journey) => did(journey, 'defence', 'bombed') === 0,
    match: ({ rivalPouch }) => ({ rivalPouch: withoutRarest(rivalPouch) }),
  },
  'war-drum': {
    name: 'War drum',
    effect: 'Each draw in a match blocks a hit in the next defence',
    when: (journey) => did(journey, 'match', 'draws') > 0,
    defence: ({ wards }, journey) => ({ wards: wards + did(journey, 'match', 'draws') }),
  },
  'lucky-cat': {
    name: 'Lucky cat',
    effect: 'Win a match, and each round that you won pays 3 gold',
    when: (journey) => did(journey, 'match', 'wins') > 0,
    after: {
      match: (journey) => ({ purse: journey.purse + gold(3) * did(journey, 'match', 'wins') }),
    },
  },
  'thrifty-knot': {
    name: 'Thrifty knot',
    effect: 'A draw gives your token back, but your pouch holds six',
    onTaking: (pouch) => withLimit(pouch, 6),
    match: ({ refunds = [] }) => ({ refunds: [...refunds, 'draw'] }),
    actsAt: { match: 'draws' },
  },
  'victors-fan': {
    name: 'Victor’s fan',
    effect: 'A winning token comes back, but wares cost 2 gold more',
    market: () => ({ markup: gold(2) }),
    match: ({ refunds = [] }) => ({ refunds: [...refunds, 'win'] }),
    actsAt: { match: 'wins' },
  },
};

export function charmWith(id: CharmId): Charm {
  return { id, ...ROWS[id] };
}

export const CHARMS: readonly Charm[] = (Object.keys(ROWS) as CharmId[]).map(charmWith);
