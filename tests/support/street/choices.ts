import { chapterOf } from '../../../src/adventure/model/chapters';
import { WINS_AGAINST } from '../../../src/modes/duel';
import { platformIn } from '../../../src/modes/sneak/model/run';
import { heal } from '../../../src/rules/health';
import { SHAPES } from '../../../src/rules/janken';
import { gold } from '../../../src/rules/money';
import { shapesIn, withoutToken, withToken } from '../../../src/rules/pouch';
import { distance, neighbour } from '../../../src/world/model/geometry';
import { warmthOf } from '../../../src/world/model/search';
import { WITS } from '../../../src/world/model/seeker';
import { worthOf } from '../shoppers';
import { STEP_TICKS, surveyOf, ticksTo, waysFrom } from './survey';

// Which way a bot goes, and what it stops for. It weighs all in the points of the night's score.

const RACE = 500;
/** Where a lost race is a fall, it also costs the fall and the district's time. */
const FATAL_RACE = 1800;
const TICK = 2 / 60;
/** A bot that runs through the light expects a hit every four seconds, so it keeps its way short. */
const RECKLESS_TICK = 1;
const CHARM = 60;
/** How unsure the bot is of who will be first, in ticks. */
const DOUBT = 270;
/** What it takes to stop, aim and let a trick work. */
const GATE_TICKS = 50;
/** The rival stops to ping, and goes to wrong clearings. */
const RIVAL_DELAY = 1.15;
/** She waits for guards longer than her map says, and may go to a wrong clearing too. */
const OWN_DELAY = 1.25;

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const bestOf = (options) => options.toSorted((a, b) => b.worth - a.worth)[0];

/** The clearings that the platform may be in, by what she has seen and heard. */
export function likelyPlaces(run) {
  const { suspects, pings } = run.hunt;
  const agrees = (middle) =>
    pings.every(({ from, tile, warmth }) => warmthOf(middle, from, tile) === warmth);
  return platformIn(run) ? [platformIn(run)] : suspects.filter(agrees);
}

/** `opened` holds the gates that she has paid for. `hunt` is as the bot's eyes have it. */
export function createJudge(run, hunt, opened, style, journey) {
  const survey = surveyOf(run.district);
  const here = run.player.to;
  const bitsOf = (gates) => gates.reduce((bits, { bit }) => bits | bit, 0);
  const cut = bitsOf(survey.gates.filter(({ id }) => run.kit.cut.includes(id)));
  const unguarded = bitsOf(survey.gates.filter(({ post }) => post));
  const free = cut | opened | (style.heedsLight ? 0 : unguarded);
  const field = (goal, open) => ticksTo(survey, goal, open, style.heedsLight);

  const { rocksReturn, isRaceFatal, hitCost = 1 } = run.rules;
  const tickCost = style.heedsLight ? TICK : RECKLESS_TICK;

  const { plan, walker, waitTicks, heldTicks } = hunt.rival;
  // One who knows the way gives it away: he has taken no step away from the platform.
  const straight = (goal) => ticksTo(survey, goal, cut | unguarded, false);
  const isAheadOfHim = (goal) =>
    straight(goal)(walker.to) + straight(run.district.spawn)(walker.to) <=
    straight(goal)(run.district.spawn) + 3 * STEP_TICKS;
  const his = plan.knowsWay ? likelyPlaces(run).filter(isAheadOfHim) : [];
  const places = his.length > 0 ? his : likelyPlaces(run);
  const { dawdles, dawdleTicks } = WITS[plan.strength];
  const rivalPace =
    ((plan.knowsWay ? 1 : RIVAL_DELAY) * (plan.stepTicks + dawdles * dawdleTicks)) / STEP_TICKS;
  const rivalTicks = (goal) => rivalPace * straight(goal)(walker.to);
  const wins = WINS_AGAINST[chapterOf(journey).level.opponent];
  const now = {
    hp: run.health.hp,
    purse: run.purse,
    pouch: run.kit.pouch,
    his: hunt.rival.pouch,
    lead: waitTicks + heldTicks,
    bonus: 0,
  };

  /** What it is worth to hold these things, `ticksFor(goal)` away from the platform. */
  function worth(held, ticksFor) {
    const atMarket = (pouch, his, clues) =>
      worthOf({ ...held, pouch, clues }, { pouch: his, wins, isBeaten: clues > 0 }, journey);
    const first =
      (isRaceFatal ? FATAL_RACE : RACE) +
      atMarket(hunt.prize.reduce(withToken, held.pouch), held.his, 1);
    const second = atMarket(held.pouch, hunt.prize.reduce(withToken, held.his), 0);
    const worthAt = (goal) => {
      const margin = held.lead + rivalTicks(goal) - OWN_DELAY * ticksFor(goal);
      const chance = hunt.rivalFirst ? 0 : 1 / (1 + Math.exp(-margin / DOUBT));
      return chance * first + (1 - chance) * second - tickCost * ticksFor(goal);
    };
    return held.bonus + mean(places.map(worthAt));
  }

  function routeThrough(gates) {
    const open = free | bitsOf(gates);
    const paid = gates.filter(({ shape }) => !(shape === 'rock' && rocksReturn));
    const pouch = paid.reduce((left, { shape }) => withoutToken(left, shape), now.pouch);
    const ticksFor = (goal) => field(goal, open)(here) + GATE_TICKS * gates.length;
    const held = { ...now, pouch };
    const value = style.spends === 'freely' ? -mean(places.map(ticksFor)) : worth(held, ticksFor);
    return { gates, open, held, ticksFor, worth: value };
  }

  const isAffordable = (gates) =>
    SHAPES.every((shape) => gates.filter((one) => one.shape === shape).length <= now.pouch[shape]);
  const shut = style.spends === 'never' ? [] : survey.gates.filter(({ bit }) => !(bit & free));
  const sets = shut.reduce((all, gate) => [...all, ...all.map((set) => [...set, gate])], [[]]);
  const route = bestOf(sets.filter(isAffordable).map(routeThrough));
  const { open, held, ticksFor } = route;
  const plain = worth(held, ticksFor);

  function afterTaking(kind) {
    if (kind === 'coin') return { ...held, purse: held.purse + gold(2) };
    return kind === 'ward'
      ? { ...held, bonus: CHARM }
      : { ...held, pouch: withToken(held.pouch, kind) };
  }

  function robberies() {
    if (hunt.rival.robbed || held.pouch.scissors === 0 || style.spends === 'never') return [];
    return shapesIn(held.his).map((shape) => {
      const pouch = withToken(withoutToken(held.pouch, 'scissors'), shape);
      return {
        takes: shape,
        after: { ...held, pouch, his: withoutToken(held.his, shape), lead: 0 },
      };
    });
  }

  function stops() {
    const { tea } = run.rules;
    const { teaSeller, ground } = run.district;
    const { hp } = heal(run.health, tea.heals);
    const stalls = teaSeller && hp > held.hp && held.purse >= tea.price ? [teaSeller] : [];
    return [
      ...run.pickups.map(({ id, kind, tile }) => ({ id, tile, after: afterTaking(kind) })),
      ...stalls
        .flatMap((stall) => waysFrom(ground, stall))
        .map((tile) => ({
          id: 'tea',
          tile,
          after: { ...held, hp, purse: held.purse - tea.price },
        })),
      ...(waitTicks > 0 ? robberies() : []).map(({ after }) => ({
        id: 'rob',
        tile: neighbour(walker.to, 'up'),
        after,
      })),
    ];
  }

  function worthOfStop({ tile, after }) {
    const there = field(tile, open)(here) + GATE_TICKS * route.gates.length;
    const viaStop = (goal) => Math.max(ticksFor(goal), there + field(goal, open)(tile));
    return worth(after, viaStop);
  }

  const priceOf = (shape) => {
    if (style.spends === 'never' || held.pouch[shape] === 0) return Infinity;
    const isDog = ({ kind, walker: dog }) => kind === 'dog' && distance(dog.to, here) < 8;
    if (shape === 'rock' && rocksReturn && run.guards.some(isDog)) return 0;
    const without = { ...held, pouch: withoutToken(held.pouch, shape) };
    return style.spends === 'freely' ? 0 : plain - worth(without, ticksFor);
  };
  const hurt = { ...held, hp: Math.max(0, held.hp - hitCost) };

  return {
    gates: route.gates,
    /** Where to go now, and through which gates. */
    aimFor(forsaken) {
      const [nearest] = places.toSorted((a, b) => ticksFor(a) - ticksFor(b));
      const options = stops()
        .filter(({ id }) => !forsaken.has(id))
        .map((stop) => ({ ...stop, worth: worthOfStop(stop) }))
        .filter((stop) => stop.worth > plain);
      const [stop] = options.toSorted(
        (a, b) => field(a.tile, open)(here) - field(b.tile, open)(here),
      );
      return { ...(stop ?? { tile: nearest }), open };
    },
    /** The shape that is best to cut from his pouch, if any is worth it. */
    loot() {
      const options = robberies().map((one) => ({ ...one, worth: worth(one.after, ticksFor) }));
      return bestOf([{ worth: plain }, ...options]).takes;
    },
    prices: {
      ...Object.fromEntries(SHAPES.map((shape) => [shape, priceOf(shape)])),
      tick: (plain - worth(held, (goal) => ticksFor(goal) + 120)) / 120,
      hit: 250 * hitCost + (held.hp < hitCost ? 1000 : plain - worth(hurt, ticksFor)),
      alarm: 200,
    },
  };
}
