import { DIRECTIONS } from '../../engine/directions';
import {
  BASIC_LESSONS,
  districtWith,
  SECONDS_PER_WAGER,
  STREET_RULES,
  type District,
  type ErrandSetup,
  type Lesson,
  type Outfit,
  type Pickup,
  type Spoken,
  type Trigger,
} from '../../modes/sneak';
import { randomShape, type Shape } from '../../rules/janken';
import { formatGold } from '../../rules/money';
import { middleOf, neighbour, tileUnder, type Point } from '../../world/model/geometry';
import { findPath } from '../../world/model/paths';
import { assembleStreet } from '../streets/assembleStreet';
import { chapterOf } from './chapters';
import { rivalPouchOf, rollFor, type Journey } from './journey';
import { termsOf } from './terms';
import type { Terms } from './twist';

/** A platform fewer steps than this from the way in would be found before the race began. */
const SHORTEST_HUNT = 25;
/** From how many tiles away the tea seller calls to the player. */
const CALLING_REACH = 3;
/**
 * This is fixed. If it followed the route's length, a new district would move old saves' platforms.
 */
const STREAMS_PER_FALL = 3;
const PRIZE_STREAM = 4_000_000;
const PRIZE_TOKENS = 2;
const CHALLENGE = 'The cannon platform is under one of the ? marks on your map. Race you to it!';
const RESUMING: readonly Spoken[] = [{ speaker: 'Rin', line: 'Now, where was I?' }];

export function outfitOf(journey: Journey): Outfit {
  const { hp, purse } = journey;
  return { health: { hp, dead: false }, purse, costume: chapterOf(journey).costume };
}

function rulesOf(journey: Journey): Terms['hunt'] {
  const { rival, teaches } = chapterOf(journey);
  const stopsAtHints = teaches && journey.edition.stopsAtHints;
  return termsOf('hunt', { ...STREET_RULES, stopsAtHints, rival }, journey);
}

function districtOf(journey: Journey): District {
  const { night, district, seed, edition, carried } = journey;
  if (night !== 1) return assembleStreet({ district, seed, edition: edition.blocks });
  const chapter = chapterOf(journey);
  return districtWith(carried ? chapter.firstDistrict : chapter.district);
}

function huntStream({ district, figures }: Journey): number {
  return 1 + district + STREAMS_PER_FALL * figures.falls;
}

/** The seed chooses the clearing that hides the platform, and how far along each fall moves it. */
function hidingPlace(journey: Journey, clearings: number): number {
  const { figures, carried } = journey;
  // The first release chose afresh after a fall, and its saves must keep their platforms.
  if (carried)
    return rollFor(journey, huntStream(journey), (roll) => Math.floor(roll() * clearings));
  return rollFor(journey, 1 + journey.district, (roll) => {
    const first = Math.floor(roll() * clearings);
    const stride = 1 + Math.floor(roll() * (clearings - 1));
    return (first + stride * figures.falls) % clearings;
  });
}

function platformOf(journey: Journey): Point {
  const { clearings, exit } = districtOf(journey);
  return tileUnder(middleOf(clearings[hidingPlace(journey, clearings.length)] ?? exit));
}

/** The seed also lays tokens on the platform. */
function prizeOf(journey: Journey): Shape[] {
  return rollFor(journey, PRIZE_STREAM + huntStream(journey), (roll) =>
    Array.from({ length: PRIZE_TOKENS }, () => randomShape(roll)),
  );
}

function touchesHealth({ script }: Trigger): boolean {
  return script.some((line) => line.do === 'hurt' || line.do === 'heal');
}

function teaSellersCall(journey: Journey, { x, y }: Point): Trigger {
  const { heals, price } = rulesOf(journey).tea;
  const { name } = chapterOf(journey).rival;
  const line = `Walk up to me, dear: ${heals} HP for ${formatGold(price)} gold. Or wager, but each game gives the ${name} ${SECONDS_PER_WAGER} seconds.`;
  const side = 2 * CALLING_REACH + 1;
  const area = { x: x - CALLING_REACH, y: y - CALLING_REACH, width: side, height: side };
  // No object in a map has the id 0.
  return { id: 0, area, once: true, script: [{ do: 'say', speaker: 'Tea seller', line }] };
}

/** Tea is sold in the adventure, so the map's free cups become paper wards. */
function wardForTea(pickup: Pickup): Pickup {
  return pickup.kind === 'tea' ? { ...pickup, kind: 'ward' } : pickup;
}

function signOver(trader: Point | null | undefined, text: string): NonNullable<District['signs']> {
  return trader ? [{ tile: { ...trader, y: trader.y - 0.6 }, text }] : [];
}

function streetOf(journey: Journey): District {
  const base = districtOf(journey);
  const { teaSeller, gambler } = base;
  const goal = platformOf(journey);
  const isNear = findPath(base.ground, base.spawn, goal).length < SHORTEST_HUNT;
  // A classic map's other triggers tell the Arcade's story.
  const triggers = base.hasTricks ? base.triggers : base.triggers.filter(touchesHealth);
  return {
    ...base,
    hasTricks: true,
    spawn: isNear ? (base.backDoor ?? base.spawn) : base.spawn,
    exit: { ...goal, width: 1, height: 1 },
    pickups: base.pickups.map(wardForTea),
    triggers: teaSeller ? [...triggers, teaSellersCall(journey, teaSeller)] : triggers,
    signs: [...signOver(teaSeller, 'Tea'), ...signOver(gambler, 'Wager')],
  };
}

/** Tonight's run may be someone's first game, so its first street gives the goal and the controls. */
function mayBeFirstGame({ night, district, retrying }: Journey): boolean {
  return night === 'tonight' && district === 0 && !retrying;
}

function lessonsOf(journey: Journey): readonly Lesson[] | undefined {
  if (journey.night === 1) return chapterOf(journey).lessons;
  return mayBeFirstGame(journey) ? BASIC_LESSONS : undefined;
}

/** Each line takes time, so replays depend on how many there are. */
function openingOf(journey: Journey): readonly Spoken[] {
  const { opening, lines, rival } = chapterOf(journey);
  const rivalSays = (line: string): Spoken[] => [{ speaker: rival.name, line }];
  if (journey.underway?.trail) return RESUMING;
  if (journey.retrying) return rivalSays(lines.again);
  if (journey.night === 1) return opening;
  return rivalSays(mayBeFirstGame(journey) ? CHALLENGE : lines.anotherNight);
}

export function huntSetup(journey: Journey): ErrandSetup {
  const street = streetOf(journey);
  const beside = DIRECTIONS.toReversed()
    .map((direction) => neighbour(street.spawn, direction))
    .find(({ x, y }) => !street.ground.isSolid(x, y));
  const { rival, ...streetRules } = rulesOf(journey);
  return {
    districts: [street],
    outfit: outfitOf(journey),
    pouch: journey.pouch,
    streetRules,
    table: { ...chapterOf(journey).gambler, ...journey.ledger },
    opening: openingOf(journey),
    rival: {
      ...rival,
      start: beside ?? street.spawn,
      pouch: rivalPouchOf(journey),
      prize: prizeOf(journey),
    },
    lessons: lessonsOf(journey),
  };
}
