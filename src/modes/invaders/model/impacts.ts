import { withCue } from '../../../engine/cues';
import { ALIEN, withoutAlien } from './alien';
import { counted, withFlare, type Arena, type Battlefield } from './arena';
import { firstImpact, flightTo, fly, hasLeftField, type Bomb, type Shot } from './bullet';
import { CANNON, CANNON_Y } from './cannon';
import { FIELD } from './field';
import { SAUCER } from './saucer';
import { blast, scrapHit, type Scrap } from './shield';
import { WORTH } from './tuning';

const HOLD_TICKS = 3;

/** Adds to the score, which may earn the cannon its extra life. */
export function withPoints<A extends Battlefield>(arena: A, points: number): A {
  const { cannon, tuning } = arena;
  const score = arena.score + points;
  if (cannon.reinforced || score < (tuning.cannon.extraAt ?? Infinity)) return { ...arena, score };
  return withCue({ ...arena, score, cannon: { ...cannon, reinforced: true } }, 'heal');
}

export function reward<A extends Battlefield>(
  arena: A,
  at: { x: number; y: number },
  points: number,
): A {
  const held = { ...arena, heldUntil: Math.max(arena.heldUntil, arena.tick + HOLD_TICKS) };
  return withPoints(withFlare(withFlare(held, 'burst', at), 'points', at, points), points);
}

function chip<A extends Battlefield>(arena: A, scrap: Scrap): A {
  const worn = { ...arena, shields: blast(arena.shields, scrap) };
  return withCue(withFlare(worn, 'spark', scrap), 'rustle');
}

/** Deals with all that a shot meets this tick, nearest first. A shot that flies on joins `flying`. */
export function strike(arena: Arena, shot: Shot, flying: Shot[]): Arena {
  const alien = firstImpact(shot, arena.rack.aliens, ALIEN);
  const scrap = scrapHit(shot, arena.shields);
  if (scrap && scrap.flight < (alien?.flight ?? Infinity)) return chip(arena, scrap.target);

  if (alien) {
    const { target } = alien;
    const thinned = counted({ ...arena, rack: withoutAlien(arena.rack, target) }, 'kills');
    const { worth = WORTH } = arena.tuning;
    const after = withCue(reward(thinned, target, worth[target.kind]), 'burst');
    if (shot.pierces === 0) return after;
    return strike(after, { ...shot, pierces: shot.pierces - 1 }, flying);
  }
  return flyOn(arena, shot, flying);
}

/** Moves a shot that has met no spirit, and may meet the saucer. */
export function flyOn<A extends Battlefield>(arena: A, shot: Shot, flying: Shot[]): A {
  const { saucer } = arena;
  if (saucer && flightTo(shot, saucer, SAUCER) < Infinity) {
    const downed = counted({ ...arena, saucer: null }, 'saucers');
    return withCue(reward(downed, saucer, saucer.worth), 'payout');
  }

  const flown = fly(shot);
  if (!hasLeftField(flown)) flying.push(flown);
  return arena;
}

/** Something has come down on the cannon at `x`. */
export function hitCannon<A extends Battlefield>(arena: A, x: number): A {
  const { cannon } = arena;
  if (arena.tuning.harmless) return withFlare(arena, 'spark', { x, y: CANNON_Y });
  const hit = { ...arena, struck: true, cannon: { ...cannon, timesShot: cannon.timesShot + 1 } };
  return withCue(withFlare(hit, 'burst', { x: cannon.x, y: CANNON_Y }), 'hit');
}

function fall<A extends Battlefield>(arena: A, bomb: Bomb, flying: Bomb[]): A {
  const scrap = scrapHit(bomb, arena.shields);
  if (scrap) return chip(arena, scrap.target);

  if (!arena.struck && flightTo(bomb, { x: arena.cannon.x, y: CANNON_Y }, CANNON) < Infinity) {
    return hitCannon(arena, bomb.x);
  }

  const flown = fly(bomb);
  if (hasLeftField(flown)) return withFlare(arena, 'spark', { x: bomb.x, y: FIELD.ground - 4 });
  flying.push(flown);
  return arena;
}

/** One tick of flight for every shot and bomb. `moveShot` deals with what a shot meets. */
export function moveBullets<A extends Battlefield>(
  start: A,
  moveShot: (arena: A, shot: Shot, flying: Shot[]) => A,
): A {
  const shots: Shot[] = [];
  const bombs: Bomb[] = [];
  let arena = start;
  for (const shot of start.shots) arena = moveShot(arena, shot, shots);
  for (const bomb of start.bombs) arena = fall(arena, bomb, bombs);
  return { ...arena, shots, bombs };
}
