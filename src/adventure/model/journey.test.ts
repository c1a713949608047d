import { expect, test } from 'vitest';
import { postGuard } from '../../modes/sneak/model/guards/guard';
import { canSee } from '../../modes/sneak/model/guards/senses';
import { move } from '../../modes/sneak/model/guards/moves';
import { gold } from '../../rules/money';
import { centreOf } from '../../world/model/geometry';
import { findPath } from '../../world/model/paths';
import { finishBeat } from './beats';
import { defenceSetup } from './defenceSetup';
import { matchSetup } from './matchSetup';
import { goOn, newJourney, retry, rise } from './journey';
import { marketSetup } from './marketSetup';
import { afterReward } from './results';
import { ROUTE } from './route';
import { huntSetup } from './sneakSetups';

const finishing = (beat) => (journey, result) =>
  finishBeat({ ...journey, beat }, { pouch: journey.pouch, deeds: { longestChain: 0 }, ...result });
const [afterHunt, afterDefence, afterMatch] = ['hunt', 'defence', 'match'].map(finishing);
const alive = (hp) => ({ hp, dead: false });
const HUNT = {
  escaped: true,
  rivalFirst: false,
  alarms: 0,
  hpLost: 0,
  unseen: true,
  purse: 0,
  health: alive(5),
};
const WON = {
  won: true,
  pouch: { rock: 1, paper: 2, scissors: 2 },
  notes: [],
  rounds: [{ player: 'rock', opponent: 'scissors' }],
  health: alive(5),
};
const start = newJourney(0);
const SEEDS = Array.from({ length: 40 }, (_, seed) => seed);

test('a run that always goes onward meets every beat of the route, in order', () => {
  const met = [];
  for (let journey = newJourney(0, 2); journey.beat !== 'dawn'; journey = goOn(journey)) {
    expect(journey.step).toBe(met.length);
    met.push([journey.district, journey.beat]);
    // A district that had the same beat twice would never be left.
    expect(met.length).toBeLessThan(100);
  }
  expect(met).toEqual(ROUTE.flatMap(({ beats }, district) => beats.map((one) => [district, one])));
});

test.each([
  [{}, 0, 4],
  [{ unseen: false }, 0, 3],
  [{ unseen: false, alarms: 2 }, 2, 2],
  [{ unseen: false, alarms: 9 }, 3, 1],
])('a hunt with %j brings alert %i and %i shields', (changes, alert, shields) => {
  const { terms } = defenceSetup(afterHunt(start, { ...HUNT, ...changes }));
  expect(terms).toMatchObject({ alert, shields });
});

test('arriving first and shooting the saucer each make the tell truer', () => {
  const truthAfter = (rivalFirst, saucerShot) => {
    const hunted = afterHunt(start, { ...HUNT, rivalFirst });
    return matchSetup(afterDefence(hunted, { saucerShot, health: alive(5), pouch: start.pouch }))
      .truth;
  };
  expect([truthAfter(true, false), truthAfter(false, false), truthAfter(false, true)]).toEqual([
    0.55, 0.6, 0.65,
  ]);
});

test('one HP bar and one purse go from beat to beat', () => {
  const hunted = afterHunt(start, { ...HUNT, health: alive(2), purse: gold(10) });
  expect(marketSetup(hunted).held).toMatchObject({ hp: 2, purse: gold(10) });
  expect(defenceSetup(hunted).health).toEqual(alive(2));
  const lost = afterMatch(hunted, { ...WON, won: false, rounds: [], health: alive(1) });
  expect([lost.beat, matchSetup(lost).health]).toEqual(['match', alive(1)]);
  expect(afterMatch(lost, { ...WON, health: alive(1) })).toMatchObject({ hp: 2, purse: gold(13) });
});

test('each district won changes the costume, and only the boss has watched the player', () => {
  const second = afterMatch(start, WON);
  const third = afterMatch(second, WON);
  const setups = [start, second, third].map((journey) => matchSetup(journey));
  expect(setups.map(({ costume }) => costume)).toEqual(['courier', 'festival', 'shadow']);
  expect(setups.map(({ watched }) => watched?.length)).toEqual([undefined, undefined, 2]);
  expect([second.beat, afterMatch(third, WON).beat]).toEqual(['reward', 'dawn']);
});

test('a fall goes back to the start of the district, and keeps the perks and figures', () => {
  const arrived = goOn(afterReward(afterMatch(start, WON), 'keen-eye'));
  const rich = afterHunt(arrived, { ...HUNT, purse: gold(30), alarms: 1 });
  const fallen = afterDefence(rich, { saucerShot: true, health: { hp: 0, dead: true } });
  expect(fallen.beat).toBe('fallen');
  expect(rise(fallen)).toMatchObject({
    district: 1,
    beat: 'hunt',
    hp: 5,
    purse: gold(9),
    clues: 0,
    perks: ['keen-eye'],
    figures: { falls: 1, alarms: 1, hpLost: 6 },
  });
});

test.each([0, 1, 2])(
  'district %i hides the platform in every clearing, never near the start',
  (district) => {
    const exits = SEEDS.map((seed) => {
      const journey = { ...newJourney(seed), district };
      const [{ ground, spawn, exit }] = huntSetup(journey).districts;
      expect(findPath(ground, spawn, exit).length).toBeGreaterThanOrEqual(25);
      return `${exit.x} ${exit.y}`;
    });
    expect(new Set(exits).size).toBe(3);
  },
);

test('on night 1, a retry keeps what the district has brought, and the fall still counts', () => {
  const shopped = { ...newJourney(1), beat: 'defence', purse: 0, clues: 1, wasFirst: true };
  const armed = { ...shopped, hp: 0, perks: ['moth-cloak'], bought: 'moth-cloak' };
  expect(retry(goOn(armed, 'fallen'))).toEqual({
    ...armed,
    hp: 5,
    step: 2,
    figures: { ...armed.figures, falls: 1 },
  });
});

test.each([
  [1, 'hunt', undefined],
  [1, 'defence', 'defence'],
  [1, 'match', 'match'],
  [2, 'defence', undefined],
  ['tonight', 'match', undefined],
])('on night %s, a fall in the %s may be retried: %s', (night, beat, wanted) => {
  expect(goOn({ ...newJourney(1, night), beat }, 'fallen').mayRetry).toBe(wanted);
});

test('after each fall the platform is in another clearing, as the rival says', () => {
  const exitOf = (journey) => huntSetup(journey).districts[0].exit;
  for (const seed of SEEDS.slice(0, 10)) {
    const once = rise(goOn(newJourney(seed), 'fallen'));
    expect(exitOf(once)).not.toEqual(exitOf(newJourney(seed)));
    expect(exitOf(rise(goOn(once, 'fallen')))).not.toEqual(exitOf(once));
  }
});

test('a token that is caught in the defence goes on to the match', () => {
  const pouch = { rock: 2, paper: 3, scissors: 2 };
  const defended = afterDefence(start, { saucerShot: false, health: alive(5), pouch });
  expect(matchSetup(defended).pouch).toEqual(pouch);
});

test('each charm found takes a bomb, in that district only', () => {
  const hunted = afterHunt({ ...start, perks: ['paper-charm'] }, { ...HUNT, charms: 3 });
  expect([hunted, afterMatch(hunted, WON)].map((one) => defenceSetup(one).terms.wards)).toEqual([
    5, 2,
  ]);
});

test("the night's longest chain is kept for the score", () => {
  const chained = (journey, longestChain) =>
    afterDefence(journey, { health: alive(5), deeds: { longestChain } });
  expect(chained(chained(start, 9), 6).figures.chain).toBe(9);
});

test('HP that tea gave back still counts as lost', () => {
  expect(afterHunt(start, { ...HUNT, hpLost: 2 }).figures.hpLost).toBe(2);
});

test.each([0, 1, 2])('in district %i the traders are on the way, out of the light', (district) => {
  const hunts = SEEDS.slice(0, 16).map(
    (seed) => huntSetup({ ...newJourney(seed), district }).districts[0],
  );
  const counters = new Map();
  for (const { map, ground, spawn, exit, teaSeller, gambler } of hunts) {
    const steps = (from, to) => findPath(map.ground, from, to).length;
    expect(
      steps(spawn, teaSeller) + steps(teaSeller, exit) - steps(spawn, exit),
    ).toBeLessThanOrEqual(14);
    expect(findPath(ground, spawn, exit)).toHaveLength(steps(spawn, exit));
    for (const tile of [teaSeller, gambler]) counters.set(`${tile.x} ${tile.y}`, tile);
  }
  const [{ ground, posts }] = hunts;
  const lit = new Set();
  for (const post of posts) {
    for (let tick = 0, guard = postGuard(post, 0); tick < 1500; tick += 1) {
      guard = move(guard, ground);
      for (const [name, tile] of counters) {
        if (canSee(guard, ground, { position: centreOf(tile), cover: 0 })) lit.add(name);
      }
    }
  }
  expect([...lit]).toEqual([]);
});

test('clues and alarms stay in their district', () => {
  const hunted = afterHunt(start, { ...HUNT, alarms: 2 });
  expect(afterMatch(hunted, WON)).toMatchObject({ clues: 0, alarms: 0, figures: { clues: 1 } });
});
