import { PLATFORM_REACH } from '../../../world/model/blocks';
import { distance, isSame, type Point } from '../../../world/model/geometry';
import { isWithinSquare, warmthOf } from '../../../world/model/search';
import { positionOf, tileOf } from '../../../world/model/walker';
import { hearNoise } from './guard';
import { moveRival } from './rival';
import { say, withCue, type Hunt, type Run } from './run';

function checkClearings(run: Run, hunt: Hunt): Run {
  const reach = PLATFORM_REACH + run.rules.lanternReach;
  const isLit = (middle: Point): boolean => isWithinSquare(middle, tileOf(run.player), reach);
  if (hunt.revealed || !hunt.suspects.some(isLit)) return run;
  if (isLit(hunt.goal)) {
    const found = { ...run, hunt: { ...hunt, revealed: true, suspects: [] } };
    return withCue(say(found, 'Rin', 'The platform! Now to stand on its middle.'), 'win');
  }
  const suspects = hunt.suspects.filter((middle) => !isLit(middle));
  const left = suspects.length > 1 ? `${suspects.length} clearings left.` : 'That leaves one.';
  return withCue(say({ ...run, hunt: { ...hunt, suspects } }, 'Rin', `Not here. ${left}`), 'draw');
}

function raceRival(run: Run, hunt: Hunt): Run {
  if (hunt.rivalFirst) return run;
  const rival = moveRival(hunt.rival, run.district.ground, hunt.goal);
  const { walker, plan } = rival;
  if (walker.elapsed < walker.stepTicks || !isSame(walker.to, hunt.goal)) {
    return { ...run, hunt: { ...hunt, rival } };
  }
  const lost = { ...run, hunt: { ...hunt, rival, rivalFirst: true, revealed: true, suspects: [] } };
  return withCue(say(lost, plan.name, plan.boast), 'loss');
}

/** One tick of the search for the platform, if there is one. */
export function stepHunt(run: Run): Run {
  const checked = run.hunt ? checkClearings(run, run.hunt) : run;
  return checked.hunt ? raceRival(checked, checked.hunt) : checked;
}

export function canPing({ hunt, tick, rules }: Run): boolean {
  const last = hunt?.pings.at(-1);
  return hunt !== null && (!last || tick - last.tick >= rules.pingTicks);
}

/** As many as her map shows. */
const PINGS_KEPT = 12;

/** Says whether she is nearer than at her last ping, and brings every guard in earshot. */
export function ping(run: Run): Run {
  const { hunt, tick, district, rules } = run;
  if (!hunt || !canPing(run)) return withCue(run, 'dud');
  const tile = tileOf(run.player);
  const from = hunt.pings.at(-1)?.tile ?? district.spawn;
  const warmth = warmthOf(hunt.goal, from, tile);
  const noise = positionOf(run.player);
  const guards = run.guards.map((guard) =>
    distance(positionOf(guard.walker), noise) <= rules.earshot ? hearNoise(guard, noise) : guard,
  );
  const pings = [...hunt.pings.slice(1 - PINGS_KEPT), { warmth, from, tile, tick }];
  const pinged = withCue(
    { ...run, guards, hunt: { ...hunt, pings } },
    warmth === 'same' ? 'draw' : warmth,
  );
  const wasHeard = guards.some((guard, index) => guard !== run.guards[index]);
  return wasHeard ? withCue(pinged, 'suspicion') : pinged;
}
