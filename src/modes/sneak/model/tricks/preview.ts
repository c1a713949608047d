import type { Shape } from '../../../../rules/janken';
import { centreOf, distance, neighbour, type Point } from '../../../../world/model/geometry';
import { isInLine } from '../../../../world/model/sight';
import { positionOf, tileOf } from '../../../../world/model/walker';
import type { Banner, Lantern } from '../district';
import { heeds, type Guard } from '../guards/guard';
import { GUARD_KINDS } from '../guards/kinds';
import { isWatching, smells } from '../guards/senses';
import { isWithin } from '../guards/watch';
import type { SeenRun } from '../run';
import { isScreened, litLanterns, wholeBanners } from './ground';
import { TRICKS } from './kit';
import { RELIGHTING_REACH } from './lanterns';
import { robberyIn } from './robbery';

type Target =
  | { is: 'ground' | 'rival' | 'nothing' }
  | { is: 'lantern'; lantern: Lantern }
  | { is: 'banner'; banner: Banner };

/** What a trick would do now. The screen draws this, and the rules do exactly this. */
export interface Preview {
  shape: Shape;
  target: Target;
  /** Where it lands, stands or cuts. */
  tiles: readonly Point[];
  /** The indexes of the guards nearby whom it fools, and of those whom it does not. */
  fooled: readonly number[];
  unmoved: readonly number[];
  /** Why it cannot work. It then spends nothing. */
  refusal: string | null;
}

type Outline = Omit<Preview, 'shape'>;

const QUIET = { fooled: [], unmoved: [], refusal: null };

function futile(refusal: string): Outline {
  return { target: { is: 'nothing' }, tiles: [], fooled: [], unmoved: [], refusal };
}

/** Sorts the waking guards within some tiles of a place by whether the trick works on them. */
function audience(
  { guards }: SeenRun,
  tile: Point,
  tiles: number,
  isFooled: (guard: Guard) => boolean,
): Pick<Preview, 'fooled' | 'unmoved'> {
  const [fooled, unmoved]: [number[], number[]] = [[], []];
  for (const [index, guard] of guards.entries()) {
    if (guard.mind === 'asleep' || !isWithin(guard, centreOf(tile), tiles)) continue;
    (isFooled(guard) ? fooled : unmoved).push(index);
  }
  return { fooled, unmoved };
}

/** The tiles ahead of the player, up to the first that `stops`. */
function tilesAhead({ player }: SeenRun, most: number, stops: (tile: Point) => boolean): Point[] {
  const tiles: Point[] = [];
  let tile = neighbour(player.to, player.facing);
  for (; tiles.length < most && !stops(tile); tile = neighbour(tile, player.facing)) {
    tiles.push(tile);
  }
  return tiles;
}

function whyUnmoved(guard: Guard | undefined): string {
  if (!guard) return 'No guard would hear it.';
  const { name } = GUARD_KINDS[guard.kind];
  return heeds({ ...guard, mind: 'patrol' }, 'rock')
    ? `A rock will not turn the ${name} now.`
    : `The ${name} keeps his post.`;
}

/** A rock flies over water, low things and paper, and lands where someone could stand. */
function previewRock(run: SeenRun): Outline {
  const { ground } = run;
  const isWall = ({ x, y }: Point): boolean => ground.isSolid(x, y) && ground.isOpaque(x, y);
  const flight = tilesAhead(run, TRICKS.rock.range, isWall);
  const landing = flight.findLast(({ x, y }) => !ground.isSolid(x, y));
  if (!landing) return futile('It has nowhere to land.');
  const heard = audience(run, landing, TRICKS.rock.earshot, (guard) => heeds(guard, 'rock'));
  const refusal = heard.fooled.length > 0 ? null : whyUnmoved(run.guards[heard.unmoved[0] ?? -1]);
  return { ...heard, target: { is: 'ground' }, tiles: [landing], refusal };
}

/** A screen unfolds from where the player stands, so that the player can walk on behind it. */
function previewPaper(run: SeenRun): Outline {
  const { length } = run.rules.screen ?? TRICKS.paper;
  const here = run.player.to;
  const tiles = [here, ...tilesAhead(run, length - 1, ({ x, y }) => run.ground.isSolid(x, y))];
  const near = audience(run, here, TRICKS.paper.usefulWithin, (guard) => !smells(guard));
  const outline = { ...near, target: { is: 'ground' }, tiles } as const;
  if (near.fooled.length > 0) {
    const isUp = tiles.every((tile) => isScreened(run, tile));
    return { ...outline, refusal: isUp ? 'A screen is already here.' : null };
  }
  const sniffer = run.guards[near.unmoved[0] ?? -1];
  const refusal = sniffer && `The ${GUARD_KINDS[sniffer.kind].name} smells through paper.`;
  return { ...outline, refusal: refusal ?? 'No guard is near.' };
}

function previewLantern(run: SeenRun, lantern: Lantern): Outline {
  const isDimmed = (guard: Guard): boolean => !smells(guard) && !GUARD_KINDS[guard.kind].relights;
  const near = audience(run, lantern.tile, RELIGHTING_REACH, isDimmed);
  const fooled = near.fooled.filter((index) => {
    const guard = run.guards[index];
    const reach = lantern.radius + (guard?.build.sightRange ?? 0);
    return guard && isWatching(guard) && isWithin(guard, centreOf(lantern.tile), reach);
  });
  const target = { is: 'lantern', lantern } as const;
  return { ...near, fooled, target, tiles: [lantern.tile], refusal: null };
}

/** The player has surely seen a thing to cut that is within this many tiles. */
const IN_SIGHT = 4;

function whyNoCut(run: SeenRun): string {
  const isNear = (tile: Point): boolean => distance(tile, run.player.to) <= IN_SIGHT;
  if (wholeBanners(run).some(({ tiles }) => tiles.some(isNear))) return 'Too far from the banner.';
  const hasLantern = litLanterns(run).some(({ tile }) => isNear(tile));
  return hasLantern ? 'Too far from the lantern.' : 'Nothing to cut here.';
}

function cutWithin(run: SeenRun, reach: number): Outline | undefined {
  const { player, ground } = run;
  const isInReach = (tile: Point): boolean => distance(tile, player.to) <= reach;
  const banner = wholeBanners(run).find(({ tiles }) => tiles.some(isInReach));
  if (banner) return { ...QUIET, target: { is: 'banner', banner }, tiles: banner.tiles };
  const lantern = litLanterns(run).find(
    ({ tile }) =>
      isInReach(tile) &&
      (isScreened(run, tile) || isInLine(ground, positionOf(player), centreOf(tile))),
  );
  return lantern && previewLantern(run, lantern);
}

/** Scissors cut what is in reach: the rival's pouch first, then a banner, then a lantern. */
function previewScissors(run: SeenRun): Outline {
  const { hunt } = run;
  const robbery = robberyIn(run);
  if (hunt && robbery === 'open') {
    const tile = tileOf(hunt.rival.walker);
    // Guards who will come to the rival's shout are shown as not fooled.
    const { fooled } = audience(run, tile, run.rules.earshot, (guard) => heeds(guard, 'hear'));
    return { ...QUIET, unmoved: fooled, target: { is: 'rival' }, tiles: [tile] };
  }
  // What is at hand comes first, so that a longer reach never makes a cut impossible.
  const { reach } = TRICKS.scissors;
  const cut = cutWithin(run, reach) ?? cutWithin(run, run.rules.scissorsReach ?? reach);
  if (cut) return cut;
  if (robbery === 'facing') return futile('Only from behind.');
  return futile(robbery === 'wary' ? 'That will not work twice.' : whyNoCut(run));
}

const PREVIEWS = { rock: previewRock, paper: previewPaper, scissors: previewScissors };

export function previewOf(run: SeenRun, shape: Shape): Preview {
  const outline = run.kit?.pouch[shape] ? PREVIEWS[shape](run) : futile(`No ${shape} left.`);
  return { ...outline, shape };
}
