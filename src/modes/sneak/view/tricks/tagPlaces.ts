import { centreOf, middleOf, type Area, type Point } from '../../../../world/model/geometry';
import { positionOf } from '../../../../world/model/walker';
import { clamp, isInView } from '../../../../world/view/camera';
import type { SeenRun } from '../../model/run';
import type { SneakView } from '../../model/sneakView';
import type { Preview } from '../../model/tricks/preview';
import type { Verdict } from './verdicts';

/** The HUD and the caption leave the tags this many tiles from the stage's top and bottom. */
const MARGINS = { top: 2.7, bottom: 3.2 };

/** The rows that a tag may take, best first: from whom it is about, and from the player. */
const VERDICT_ROWS = [-1.6, 1.1, -2.9, 2.4];
const ADVICE_ROWS = [2.2, -2.6, 3.6, -4, 5, -4.8];

/** A tag or a figure, which is about a tile high. Tags are taken at their size on a phone. */
interface Spot extends Point {
  halfWidth: number;
}

export function isAway(camera: Area, place: Point): boolean {
  return !isInView(camera, place, -0.5);
}

function onStage(camera: Area, wanted: Point, halfWidth: number): Spot {
  return {
    x: clamp(wanted.x, camera.x + halfWidth, camera.x + camera.width - halfWidth),
    y: clamp(wanted.y, camera.y + MARGINS.top, camera.y + camera.height - MARGINS.bottom),
    halfWidth,
  };
}

function countHidden({ x, y, halfWidth }: Spot, taken: readonly Spot[]): number {
  const isHidden = (one: Spot): boolean =>
    Math.abs(one.x - x) < halfWidth + one.halfWidth && Math.abs(one.y - y) < 1.05;
  return taken.filter(isHidden).length;
}

/** The first of these places that hides the least. */
function clearest(places: readonly Spot[], taken: readonly Spot[]): Spot {
  return places.reduce((best, one) =>
    countHidden(one, taken) < countHidden(best, taken) ? one : best,
  );
}

export function placeOf({ guards, hunt, player }: SeenRun, { who }: Verdict): Point {
  return positionOf((who === 'rival' ? hunt?.rival : guards[who])?.walker ?? player);
}

/** Places the verdicts and then the advice, each clear of the target, the figures and the others. */
export function placeTags(
  { run }: SneakView,
  camera: Area,
  { tiles }: Preview,
  verdicts: readonly Verdict[],
): { verdicts: Point[]; advice: Point; isCrowded: boolean } {
  const player = positionOf(run.player);
  const figures = [player, ...tiles.map(centreOf), ...verdicts.map((one) => placeOf(run, one))];
  const taken = figures.map((place) => ({ ...place, halfWidth: 0.5 }));
  for (const verdict of verdicts) {
    const { x, y } = placeOf(run, verdict);
    const halfWidth = isAway(camera, { x, y }) ? 1.6 : 1.1 + 0.19 * verdict.words.length;
    const inRows = VERDICT_ROWS.map((row) => ({ x, y: y + row }));
    // The margins may leave no free row.
    const beside = [-1, 1].map((side) => ({ x: x + side * (halfWidth + 0.6), y }));
    const places = [...inRows, ...beside].map((wanted) => onStage(camera, wanted, halfWidth));
    taken.push(clearest(places, taken));
  }
  const [top, bottom] = [camera.y + MARGINS.top, camera.y + camera.height - MARGINS.bottom];
  const { x } = middleOf(camera);
  const rows = ADVICE_ROWS.map((row) => ({
    x,
    y: clamp(player.y + row, top, bottom),
    halfWidth: 7.5,
  }));
  const advice = clearest(rows, taken);
  return {
    verdicts: taken.slice(figures.length),
    advice,
    isCrowded: countHidden(advice, taken) > 0,
  };
}

/** The middle of what a trick is aimed at, which follows the rival if that is the target. */
function placeOfTarget({ hunt }: SeenRun, { target, tiles }: Preview): Point {
  if (hunt && target.is === 'rival') return positionOf(hunt.rival.walker);
  const mean = (axis: keyof Point): number =>
    tiles.reduce((sum, tile) => sum + tile[axis], 0) / tiles.length;
  return centreOf({ x: mean('x'), y: mean('y') });
}

/** The scissors' prompt keeps off the player's head, and off the timer of a rival who is held. */
export function placeForChance({ run }: SneakView, camera: Area, chance: Preview): Point {
  const { x, y } = placeOfTarget(run, chance);
  const isPlayerAbove = positionOf(run.player).y < y - 0.5;
  const isHeld = chance.target.is === 'rival' && Boolean(run.hunt?.rival.heldTicks);
  const rise = isHeld ? 3 : 1.7;
  return onStage(camera, { x, y: isPlayerAbove ? y + 1.2 : y - rise }, 2.4);
}
