import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isPlatformLit, seatsOf } from '../../../tests/support/races';
import { run } from '../../../tests/support/run';
import { DIRECTIONS } from '../../engine/directions';
import { seedRandom } from '../../engine/random';
import { isSame } from '../../world/model/geometry';
import { tileOf } from '../../world/model/walker';
import { race } from './index';
import { newMatch } from './model/match';
import { goalOf } from './model/meadow';
import { READY_TICKS } from './model/raceMachine';
import { PARTY } from './model/tuning';

const PEOPLE = ['person', 'person', 'person', 'nobody'];
const tuning = { ...PARTY, stepTicks: 4, pingTicks: 20, botDelayTicks: 0, winsNeeded: 1 };

/** Large, so that no count or coordinate in a view is spelt the same by chance. */
const anySeed = fc.integer({ min: 1e8, max: 2e9 });
const anySeat = fc.nat(2);
const anyRange = fc.constantFrom('near', 'far');
const anyDirection = fc.constantFrom(...DIRECTIONS);
const anyEvent = fc.oneof(
  { weight: 5, arbitrary: fc.record({ type: fc.constant('press'), direction: anyDirection }) },
  { weight: 2, arbitrary: fc.record({ type: fc.constant('release'), direction: anyDirection }) },
  { weight: 2, arbitrary: fc.constant({ type: 'ping' }) },
  fc.constantFrom('/pad', '/watch -0 1', '/hello').map((text) => ({ type: 'chat', text })),
);
const anyInputs = fc.array(fc.record({ sender: anySeat, event: anyEvent, wait: fc.nat(12) }), {
  minLength: 10,
  maxLength: 40,
});

/** The seed gives the scenery, and `luck` gives the goal. */
function startRace({ seed, luck, sharedScreen = false, range = 'near', players = PEOPLE }) {
  const resume = { ...newMatch(seatsOf(...players), range), random: seedRandom(luck) };
  const game = run(race, { setup: { tuning, sharedScreen }, seed, resume });
  game.send({ type: 'start' });
  game.advance(READY_TICKS);
  return game;
}

/** Gives each game the same inputs, and yields at the start and after every event and tick. */
function* inStep(games, inputs) {
  yield;
  for (const { sender, event, wait } of inputs) {
    for (const game of games) game.send(event, sender);
    yield;
    for (let tick = 0; tick < wait; tick += 1) {
      for (const game of games) game.advance();
      yield;
    }
  }
}

const meadowOf = (game) => game.now().context.meadow;

/** Whether play has told the two goals apart for a seat. It reads the state, and not the view. */
function isRevealed(meadows, seat) {
  if (meadows.some(({ winners }) => winners.length > 0)) return true;
  return meadows[0].racers.some((one, index) => {
    const other = meadows[1].racers[index];
    const isLit = meadows.some((meadow) =>
      meadow.racers[index].path.some((tile) => isPlatformLit(goalOf(meadow), tile)),
    );
    if (one.seat === seat || meadows[0].sharedScreen) {
      return isLit || one.ping?.warmth !== other.ping?.warmth;
    }
    // Anyone can see a racer cross stone where the other meadow has a bush.
    return isLit && JSON.stringify(one.walker) !== JSON.stringify(other.walker);
  });
}

test.each([true, false])('a view does not depend on a hidden goal (shared: %s)', (sharedScreen) => {
  let compared = 0;
  const twoLucks = fc.tuple(anySeed, anySeed);
  fc.assert(
    fc.property(anySeed, twoLucks, anyRange, anySeat, anyInputs, (...drawn) => {
      const [seed, lucks, range, seat, inputs] = drawn;
      const games = lucks.map((luck) => startRace({ seed, luck, sharedScreen, range }));
      fc.pre(!isSame(goalOf(meadowOf(games[0])), goalOf(meadowOf(games[1]))));
      for (const _ of inStep(games, inputs)) {
        if (isRevealed(games.map(meadowOf), seat)) return;
        expect(JSON.stringify(games[0].view(seat))).toBe(JSON.stringify(games[1].view(seat)));
        compared += 1;
      }
    }),
  );
  expect(compared).toBeGreaterThan(2000);
});

test("another seat's answer changes neither view nor cues, unless the screen is shared", () => {
  let differing = 0;
  fc.assert(
    fc.property(anySeed, anySeed, anySeed, anyDirection, (seed, one, other, direction) => {
      const afterPing = (sharedScreen) =>
        [one, other].map((luck) => {
          const game = startRace({ seed, luck, sharedScreen, range: 'far' });
          game.send({ type: 'press', direction }, 1);
          game.advance(12);
          game.send({ type: 'ping' }, 1);
          return game;
        });
      const [apart, shared] = [afterPing(false), afterPing(true)];
      const answers = apart.map((game) => game.view(1).racers[1].ping.warmth);
      if (answers[0] === answers[1]) return;
      differing += 1;
      // Seat 3 is empty, so it only watches.
      for (const seat of [0, 2, 3]) expect(apart[0].view(seat)).toEqual(apart[1].view(seat));
      expect(apart[0].cues()).toEqual(apart[1].cues());
      expect(shared.map((game) => game.view(0).racers[1].ping.warmth)).toEqual(answers);
      expect(shared.map((game) => game.view(0).marks[0].warmth)).toEqual(answers);
    }),
  );
  expect(differing).toBeGreaterThan(20);
});

test("a view is plain JSON, with no seed, no random word and no bot's mind", () => {
  const players = ['person', 'person', 'person', 'sharp'];
  const phases = new Set();
  function inspect(game) {
    const { seed, random, racers } = meadowOf(game);
    const words = [seed, ...random, ...(racers[3].seeker?.random ?? [])];
    for (const view of players.map((_, seat) => game.view(seat))) {
      const json = JSON.stringify(view);
      expect(JSON.parse(json)).toStrictEqual(view);
      expect(words.filter((word) => json.includes(String(Math.abs(word))))).toEqual([]);
      expect(json).not.toMatch(/seed|random|seeker|suspects|target|watchers|platforms|goal/);
      phases.add(view.phase);
    }
  }
  fc.assert(
    fc.property(anySeed, anySeed, fc.boolean(), anyInputs, (seed, luck, sharedScreen, inputs) => {
      const game = startRace({ seed, luck, sharedScreen, players });
      for (const _ of inStep([game], inputs)) inspect(game);
      game.until((now) => now.context.meadow.winners.length > 0);
      inspect(game);
      game.until((now) => now.matches('over'));
      inspect(game);
      for (const event of [{ type: 'lobby' }, { type: 'chat', text: '/pad' }, { type: 'start' }]) {
        game.send(event);
        inspect(game);
      }
    }),
    { numRuns: 10 },
  );
  expect(phases).toEqual(new Set(['lobby', 'roaming', 'ready', 'racing', 'cheering', 'over']));
});

test('a bot sees only its own lantern and pings, even where people share a screen', () => {
  const players = ['person', 'sharp', 'keen', 'nobody'];
  const game = startRace({ seed: 1, luck: 1, sharedScreen: true, range: 'far', players });
  game.send({ type: 'ping' });
  const shown = (seat) =>
    game.view(seat).racers.map(({ lights, ping }) => [lights.length > 0, ping !== null]);
  const [seen, hidden] = [Array(2).fill(true), Array(2).fill(false)];
  expect(shown(0)).toEqual([seen, seen, seen]);
  expect(shown(1)).toEqual([hidden, seen, hidden]);
  expect(game.view(1).marks).toEqual([]);
});

test('the goal is given only once it is found, and not to someone who leaves first', () => {
  const players = ['person', 'sharp', 'nobody', 'nobody'];
  const [won, left] = [1, 1].map((luck) => startRace({ seed: 1, luck, range: 'far', players }));
  left.send({ type: 'leave' });
  won.until((now) => now.matches('over'));
  expect(left.view().found).toBeNull();
  expect(won.view().found).toEqual(tileOf(won.view().racers[1].walker));
});
