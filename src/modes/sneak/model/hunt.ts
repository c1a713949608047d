import { withCue } from '../../../engine/cues';
import { TICKS_PER_SECOND } from '../../../engine/ticks';
import { withDeed } from '../../../rules/deeds';
import { hurt } from '../../../rules/health';
import { withToken } from '../../../rules/pouch';
import { PLATFORM_REACH } from '../../../world/model/blocks';
import { isSame, type Point } from '../../../world/model/geometry';
import { isWithinSquare, warmthOf } from '../../../world/model/search';
import { isMidStep, positionOf, tileOf } from '../../../world/model/walker';
import { makeNoise } from './guards/watch';
import { moveRival, type Rival } from './rival';
import { platformIn, remark, say, type Hunt, type Run, type SeenRun } from './run';

export const TO_THE_MIDDLE = 'The platform! Now to stand on its middle.';

function clearingsLeft({ length }: readonly Point[]): string {
  return length > 1 ? `${length} clearings left.` : 'That leaves one.';
}

function checkClearings(run: Run, hunt: Hunt): Run {
  const reach = PLATFORM_REACH + run.rules.lanternReach;
  const isLit = (middle: Point): boolean => isWithinSquare(middle, tileOf(run.player), reach);
  if (hunt.revealed || !hunt.suspects.some(isLit)) return run;
  if (isLit(hunt.goal)) {
    const found = { ...run, hunt: { ...hunt, revealed: true, suspects: [] } };
    return withCue(say(found, 'Rin', TO_THE_MIDDLE), 'win');
  }
  const suspects = hunt.suspects.filter((middle) => !isLit(middle));
  const wiser = withCue({ ...run, hunt: { ...hunt, suspects } }, 'draw');
  return say(wiser, 'Rin', `Not here. ${clearingsLeft(suspects)}`, { givesWay: true });
}

/** Lets the player hear the rival set off, ping, or grumble at an empty clearing. */
function overhear(run: Run, hunt: Hunt, before: Rival): Run {
  const { plan, walker, waitTicks, ping: pinged } = hunt.rival;
  if (before.waitTicks > 0 && waitTicks === 0)
    return withCue(remark(run, plan.name, plan.cry), 'go');
  if (pinged !== before.ping) return withCue(run, 'count');
  if (walker.to === before.walker.to) return run;
  const suspects = hunt.suspects.filter(
    (middle) => isSame(middle, hunt.goal) || !isWithinSquare(middle, walker.to, PLATFORM_REACH + 2),
  );
  if (suspects.length === hunt.suspects.length) return run;
  const wiser = withCue({ ...run, hunt: { ...hunt, suspects } }, 'draw');
  return remark(wiser, plan.name, `${plan.grumble} ${clearingsLeft(suspects)}`);
}

function loseRace(run: Run): Run {
  if (!run.rules.isRaceFatal || run.harmless) return run;
  return withDeed({ ...run, health: hurt(run.health, Infinity) }, 'outrun');
}

function raceRival(run: Run, hunt: Hunt): Run {
  if (hunt.rivalFirst) return run;
  const rival = moveRival(hunt.rival, run.ground, hunt.goal);
  const { walker, plan } = rival;
  if (isMidStep(walker) || !isSame(walker.to, hunt.goal)) {
    const moved = { ...hunt, rival };
    return overhear({ ...run, hunt: moved }, moved, hunt.rival);
  }
  const richer = { ...rival, pouch: hunt.prize.reduce(withToken, rival.pouch) };
  const over = { rival: richer, rivalFirst: true, revealed: true, suspects: [], prize: [] };
  const lost = loseRace({ ...run, hunt: { ...hunt, ...over } });
  return withCue(say(lost, plan.name, plan.boast, { topic: 'boast' }), 'loss');
}

export function isOnPlatform(run: Run): boolean {
  const middle = platformIn(run);
  return middle !== undefined && isWithinSquare(middle, run.player.to, PLATFORM_REACH);
}

/** One tick of the search for the platform, if there is one. */
export function stepHunt(run: Run): Run {
  const checked = run.hunt ? checkClearings(run, run.hunt) : run;
  return checked.hunt ? raceRival(checked, checked.hunt) : checked;
}

/** The map stands still during a visit to the gambler, but each game gives the rival this long. */
export const SECONDS_PER_WAGER = 3;

export function payForWager(before: Run): Run {
  let run = before;
  for (let tick = 0; tick < SECONDS_PER_WAGER * TICKS_PER_SECOND && run.hunt; tick += 1) {
    run = raceRival(run, run.hunt);
  }
  // The rival's cues are dropped, or they would sound like the gambler's. The rival's line waits on
  // the map.
  return { ...run, cues: [] };
}

export function canPing({ hunt, tick, rules }: SeenRun): boolean {
  const last = hunt?.pings.at(-1);
  return hunt !== null && (!last || tick - last.tick >= rules.pingTicks);
}

/** The sketch map shows this many pings. */
const PINGS_KEPT = 12;

/** Says whether the player is nearer than at the last ping, and brings every guard in earshot. */
export function ping(run: Run): Run {
  const { hunt, tick, district, rules } = run;
  if (!hunt || !canPing(run)) return withCue(run, 'dud');
  const tile = tileOf(run.player);
  const from = hunt.pings.at(-1)?.tile ?? district.spawn;
  const warmth = warmthOf(hunt.goal, from, tile);
  const pings = [...hunt.pings.slice(1 - PINGS_KEPT), { warmth, from, tile, tick }];
  const pinged = withCue({ ...run, hunt: { ...hunt, pings } }, warmth === 'same' ? 'draw' : warmth);
  return makeNoise(withDeed(pinged, 'pings'), positionOf(run.player), rules.earshot);
}
