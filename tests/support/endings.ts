import saved from '../fixtures/saves/adventure.v1.json';
import duelBookmark from '../fixtures/saves/duel-bookmark.v1.json';
import raceBookmark from '../fixtures/saves/race-bookmark.v1.json';
import { startTour } from '../../src/modes/duel/model/tour';
import { gold } from '../../src/rules/money';
import { createAdventurer } from './adventurers';
import { BEATS, LOSES_TO } from './rivals';
import { walkTo } from './street/walker';

// Every way in which play gives way to something else. An entry has:
//   start   the `progress` or the adventure's `run` to begin from, and any `settings`
//   opensWith  a button to press first, which needs a browser
//   player  makes a bot, which is called once a tick with its seat and the session
//   isOver  tells from the view that play has stopped
//   shows   the result, which late presses must leave on screen
//   lasts   the ticks for which to press, if the result gives way by itself
// The controls are not listed, because the tests find them.

const inPhase = (name) => (view) => view.phase === name;

/** Peeks at the rival's hand, and throws what `answers` has for it, if it holds that. */
const thrower = (answers) => () => (seat, session) => {
  const { children } = session.snapshot;
  const round = children.round ?? (children.beat ?? children.match)?.getSnapshot().children.round;
  if (!round) return seat.send({ type: 'continue' });
  seat.send({ type: 'pick', shape: answers[round.getSnapshot().context.opponent] });
  seat.send({ type: 'throw' });
};

/** Gets on to the map, where `move` is given the run and a way to walk to a tile. */
const walker = (move) => () => {
  return ({ view, send }) => {
    const map = { get: () => view.get().errand ?? view.get() };
    const { phase, run } = map.get();
    if (phase === 'ready') send({ type: 'start', district: 0 });
    else if (phase === 'talking') send({ type: 'skip' });
    else if (phase === 'sneaking') move(run, (goal) => walkTo({ view: map, send }, goal), send);
    else if (phase === 'gambling') send({ type: 'neverMind' });
  };
};
const toExit = walker(({ district }, walk) => walk(district.exit));
const toGuard = walker(({ guards }, walk) => walk(guards[0].walker.to));

/** Starts the game, and then does nothing. */
const idler = (event) => () => (seat) => {
  const view = seat.view.get();
  if (['ready', 'lobby'].includes((view.defence ?? view).phase)) seat.send(event);
};

const bettor = () => (seat) => seat.send({ type: 'bet', shape: 'rock' });

const marketBettor = () => (seat) =>
  seat.view.get().market.gambler ? bettor()(seat) : seat.send({ type: 'gamble' });

const adventurer = () => createAdventurer('careful', 1);
/** With no damage, the quickest way down a street. */
const sprinter = () => createAdventurer('sprinter', 1);
const duelAt = (level) => ({ progress: { ...duelBookmark.progress, level, losses: 1 } });
const FULL_POUCH = { rock: 3, paper: 3, scissors: 3 };
const WELL_STOCKED = { pouch: FULL_POUCH, pouchOnArrival: FULL_POUCH };
const tourAt = (changes) => ({
  progress: { ...startTour(7), packed: null, pouch: FULL_POUCH, ...changes },
});
const raceAt = (wins) => ({ progress: { ...raceBookmark.progress, range: 'near', wins } });
const at = (beat, changes = {}) => ({
  run: { ...saved.run, district: 0, perks: [], beat, ...changes },
});
const siegeWith = (sky) =>
  at('defence', {
    underway: { siege: { health: { hp: 3, dead: false }, wards: 0, saucerShot: false, ...sky } },
  });
const matchIsOver = ({ match }) => match?.phase === 'level-end';
const isEnding = ({ errand, defence }) => (errand ?? defence)?.phase === 'ending';
const tableIs = (phase) => (view) => (view.market ?? view).gambler?.phase === phase;

/** By mode, and in the adventure by beat. */
export const ENDINGS = {
  'duel: level won': {
    start: duelAt(0),
    player: thrower(BEATS),
    isOver: inPhase('level-end'),
    shows: /Level won/,
  },
  'duel: level lost': {
    start: duelAt(1),
    player: thrower(LOSES_TO),
    isOver: inPhase('level-end'),
    shows: /Level lost/,
  },
  'duel: the dawn': {
    start: duelAt(2),
    player: thrower(BEATS),
    isOver: inPhase('level-end'),
    shows: /sees the dawn/,
  },
  'pouch: match won': {
    start: tourAt({}),
    player: thrower(BEATS),
    isOver: matchIsOver,
    shows: /Match won/,
  },
  'pouch: match lost': {
    start: tourAt({}),
    player: thrower(LOSES_TO),
    isOver: matchIsOver,
    shows: /Rematch/,
  },
  'pouch: packing again': {
    start: tourAt({}),
    player: thrower(BEATS),
    isOver: inPhase('changing'),
    shows: /11 picks left/,
  },
  'pouch: all beaten': {
    start: tourAt({ beaten: 2 }),
    player: thrower(BEATS),
    isOver: inPhase('changing'),
    shows: /All three beaten/,
  },
  'pouch: beaten': {
    start: tourAt({ health: { hp: 0, dead: false } }),
    player: thrower(LOSES_TO),
    isOver: inPhase('changing'),
    shows: /Play again/,
  },
  'reader: finished': {
    player: () => (seat) => seat.send({ type: 'finish' }),
    isOver: inPhase('over'),
    shows: /Too few rounds/,
  },
  'wager: out of gold': { player: bettor, isOver: inPhase('refusing'), shows: /Cleaned out/ },
  'sneak: escaped': { player: toExit, isOver: inPhase('over'), shows: /Through/ },
  'sneak: caught': { player: toGuard, isOver: inPhase('over'), shows: /Caught!/ },
  'race: round over': {
    start: raceAt([0, 0, 0, 0]),
    player: idler({ type: 'start' }),
    isOver: inPhase('review'),
    shows: /Next round/,
  },
  'race: match over': {
    start: raceAt([2, 2, 0, 0]),
    player: idler({ type: 'start' }),
    isOver: inPhase('over'),
    shows: /Play again/,
  },
  'invaders: destroyed': {
    player: idler({ type: 'start', chord: false }),
    isOver: inPhase('over'),
    shows: /Cannon destroyed/,
  },
  'invaders: Chains lost': {
    player: idler({ type: 'start', chord: false, chains: true }),
    isOver: inPhase('over'),
    shows: /Longest chain/,
  },
  'workshop: trial over': {
    opensWith: 'Try starter',
    player: toGuard,
    isOver: ({ result }) => result,
    shows: /Caught!/,
  },
  'adventure hunt: found': {
    start: { ...at('hunt'), settings: { harmless: true } },
    player: sprinter,
    isOver: isEnding,
    shows: /Ping/,
    lasts: 40,
  },
  'adventure fallen: in the hunt': {
    start: at('hunt', { hp: 0 }),
    player: toGuard,
    isOver: isEnding,
    shows: /Down, but not out/,
  },
  'adventure market: opens': {
    start: { ...at('hunt'), settings: { harmless: true } },
    player: sprinter,
    isOver: inPhase('changing'),
    shows: /Raise the cannon/,
  },
  'adventure market: table opens': {
    start: at('market'),
    player: () => (seat) => seat.send({ type: 'gamble' }),
    isOver: tableIs('menu'),
    shows: /Purse: 11 gold/,
  },
  'adventure market: out of gold': {
    start: at('market', { purse: gold(5) }),
    player: marketBettor,
    isOver: (view) => tableIs('refusing')(view) || tableIs('broke')(view),
    shows: /Never mind/,
  },
  'adventure market: left': {
    start: at('market'),
    player: adventurer,
    isOver: inPhase('changing'),
    shows: /Only lit squares fire/,
  },
  'adventure defence: won': {
    start: siegeWith({ spirits: 6, depth: 120 }),
    player: adventurer,
    isOver: isEnding,
    shows: /Begin/,
  },
  'adventure defence: lost': {
    start: at('defence', { hp: 0 }),
    player: idler({ type: 'start' }),
    isOver: isEnding,
    shows: /Down, but not out/,
  },
  'adventure defence: overrun': {
    start: { ...siegeWith({ spirits: 20, depth: 280 }), settings: { harmless: true } },
    player: idler({ type: 'start' }),
    isOver: isEnding,
    shows: /Begin/,
  },
  'adventure match: won': {
    start: at('match', WELL_STOCKED),
    player: thrower(BEATS),
    isOver: matchIsOver,
    shows: /Continue/,
  },
  'adventure match: lost': {
    start: at('match', WELL_STOCKED),
    player: thrower(LOSES_TO),
    isOver: matchIsOver,
    shows: /Rematch/,
  },
  'adventure reward: offered': {
    start: at('match', WELL_STOCKED),
    player: thrower(BEATS),
    isOver: inPhase('changing'),
    shows: /Take a charm/,
  },
  'adventure dawn: reached': {
    start: at('match', { ...WELL_STOCKED, district: 2 }),
    player: thrower(BEATS),
    isOver: inPhase('dawn'),
    shows: /sees the dawn/,
  },
};
