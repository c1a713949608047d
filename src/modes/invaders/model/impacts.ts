import { withCue } from '../../../engine/cues';
import { ALIEN, withoutAlien, WORTH } from './alien';
import { counted, withFlare, type Arena } from './arena';
import { firstImpact, flightTo, fly, hasLeftField, type Bomb, type Shot } from './bullet';
import { CANNON, CANNON_Y } from './cannon';
import { FIELD } from './field';
import { SAUCER } from './saucer';
import { addPoints } from './score';
import { blast, scrapHit, type Scrap } from './shield';

const HOLD_TICKS = 3;

function reward(arena: Arena, at: { x: number; y: number }, points: number): Arena {
  const score = addPoints(arena.score, points);
  const scored = { ...arena, score, heldUntil: arena.tick + HOLD_TICKS };
  const shown = withFlare(withFlare(scored, 'burst', at), 'points', at, points);
  const { cannon, tuning } = arena;
  if (cannon.reinforced || score < (tuning.cannon.extraAt ?? Infinity)) return shown;
  return withCue({ ...shown, cannon: { ...cannon, reinforced: true } }, 'heal');
}

function chip(arena: Arena, scrap: Scrap): Arena {
  const worn = { ...arena, shields: blast(arena.shields, scrap) };
  return withCue(withFlare(worn, 'spark', scrap), 'rustle');
}

/** Deals with all that a shot meets this tick, nearest first. A shot that flies on joins `flying`. */
function strike(arena: Arena, shot: Shot, flying: Shot[]): Arena {
  const alien = firstImpact(shot, arena.rack.aliens, ALIEN);
  const scrap = arena.tuning.shots.passShields ? null : scrapHit(shot, arena.shields);
  if (scrap && scrap.flight < (alien?.flight ?? Infinity)) return chip(arena, scrap.target);

  if (alien) {
    const { target } = alien;
    const thinned = counted({ ...arena, rack: withoutAlien(arena.rack, target) }, 'kills');
    const { worth = WORTH } = arena.tuning;
    const after = withCue(reward(thinned, target, worth[target.kind]), 'burst');
    if (shot.pierces === 0) return after;
    return strike(after, { ...shot, pierces: shot.pierces - 1 }, flying);
  }

  const { saucer } = arena;
  if (saucer && flightTo(shot, saucer, SAUCER) < Infinity) {
    const downed = counted({ ...arena, saucer: null }, 'saucers');
    return withCue(reward(downed, saucer, saucer.worth), 'payout');
  }

  const flown = fly(shot);
  if (!hasLeftField(flown)) flying.push(flown);
  return arena;
}

function fall(arena: Arena, bomb: Bomb, flying: Bomb[]): Arena {
  const scrap = scrapHit(bomb, arena.shields);
  if (scrap) return chip(arena, scrap.target);

  const { cannon } = arena;
  if (!arena.struck && flightTo(bomb, { x: cannon.x, y: CANNON_Y }, CANNON) < Infinity) {
    if (arena.tuning.harmless) return withFlare(arena, 'spark', { x: bomb.x, y: CANNON_Y });
    const hit = { ...arena, struck: true, cannon: { ...cannon, timesShot: cannon.timesShot + 1 } };
    return withCue(withFlare(hit, 'burst', { x: cannon.x, y: CANNON_Y }), 'hit');
  }

  const flown = fly(bomb);
  if (hasLeftField(flown)) return withFlare(arena, 'spark', { x: bomb.x, y: FIELD.ground - 4 });
  flying.push(flown);
  return arena;
}

/** One tick of flight for every shot and bomb. */
export function moveBullets(start: Arena): Arena {
  const shots: Shot[] = [];
  const bombs: Bomb[] = [];
  let arena = start;
  for (const shot of start.shots) arena = strike(arena, shot, shots);
  for (const bomb of start.bombs) arena = fall(arena, bomb, bombs);
  return { ...arena, shots, bombs };
}
