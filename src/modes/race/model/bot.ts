import { DIRECTIONS, type Direction } from '../../../engine/directions';
import type { RandomState } from '../../../engine/random';
import { distance, isSame, neighbour, type Point } from '../../../world/model/geometry';
import { tilesAround, type Sighting } from '../../../world/model/search';
import {
  createSeeker,
  hear,
  look,
  wantsPing,
  type Seeker,
  type Strength,
} from '../../../world/model/seeker';
import { tileOf } from '../../../world/model/walker';
import { blocksIn, type LitBlock } from './lantern';
import { MOST_MARKS, racerIn } from './meadow';
import type { MeadowView, RacerView } from './meadowView';
import type { Range, Tuning } from './tuning';

// A bot decides from its own racer in its seat's view, and never sees the meadow itself.

export interface Turn {
  seeker: Seeker;
  step: Direction | null;
}

function sightingOf({ tile, surface }: LitBlock): Sighting {
  if (surface === 'stone' || surface === 'goal') return { tile, surface };
  return { tile, surface: surface === 'grass' ? 'open' : 'blocked' };
}

/** Obstacles never touch, so the open neighbour nearest the target always gets round one. */
function stepToward(here: Point, target: Point, lit: Sighting[]): Direction | null {
  const isBlocked = (next: Point): boolean =>
    lit.some(({ tile, surface }) => surface === 'blocked' && isSame(tile, next));
  const away = (direction: Direction): number => distance(neighbour(here, direction), target);
  const open = DIRECTIONS.filter((direction) => !isBlocked(neighbour(here, direction)));
  return open.toSorted((a, b) => away(a) - away(b))[0] ?? null;
}

export function choosesToPing(seeker: Seeker, { canPing, walker }: RacerView): boolean {
  return canPing === true && wantsPing(seeker, tileOf(walker));
}

/** Chooses the next step of a bot that stands on a block. */
export function takeTurn(before: Seeker, self: RacerView, hasPinged: boolean): Turn {
  const here = tileOf(self.walker);
  const lit = blocksIn(self.lights.at(-1) ?? '', here).map(sightingOf);
  const seeker = look(hasPinged && self.ping ? hear(before, self.ping) : before, here, lit);
  return { seeker, step: seeker.target && stepToward(here, seeker.target, lit) };
}

interface BotSetup {
  strength: Strength;
  wits: Tuning['wits'];
  range: Range;
  random: RandomState;
}

/**
 * The state of a bot that takes over in mid-round, rebuilt from the seat's own pings and lantern.
 */
export function resumeSearch(view: MeadowView, seat: number, bot: BotSetup): Seeker {
  const { camp, marks } = view;
  const { path = [], lights = [] } = racerIn(view, seat) ?? {};
  // The oldest mark of a full list may compare with a dropped ping, so only its place is used.
  const oldest = marks.at(-MOST_MARKS);
  const suspects = tilesAround(camp, bot.range.most, bot.range.least);
  const fresh = createSeeker(bot.strength, suspects, oldest?.tile ?? camp, bot.random, bot.wits);
  const told = marks.filter((mark) => mark !== oldest).reduce(hear, fresh);
  return path.reduce(
    (mind, tile, at) => look(mind, tile, blocksIn(lights[at] ?? '', tile).map(sightingOf)),
    told,
  );
}
