import { ALIEN, withoutAlien, WORTH } from './alien';
import { firstImpact, flightTo, fly, hasLeftField, type Bomb, type Shot } from './bullet';
import { CANNON, CANNON_Y } from './cannon';
import { FIELD } from './field';
import { SAUCER } from './saucer';
import { addPoints } from './score';
import { blast, scrapHit, type Scrap } from './shield';
import { counted, withCue, withFlare, type Stage } from './arena';

const HOLD_TICKS = 3;

function reward(stage: Stage, at: { x: number; y: number }, points: number): Stage {
  const score = addPoints(stage.score, points);
  const scored = { ...stage, score, heldUntil: stage.tick + HOLD_TICKS };
  const shown = withFlare(withFlare(scored, 'burst', at), 'points', at, points);
  const { cannon, tuning } = stage;
  if (cannon.reinforced || score < (tuning.cannon.extraAt ?? Infinity)) return shown;
  return withCue({ ...shown, cannon: { ...cannon, reinforced: true } }, 'heal');
}

function chip(stage: Stage, scrap: Scrap): Stage {
  const worn = { ...stage, shields: blast(stage.shields, scrap) };
  return withCue(withFlare(worn, 'spark', scrap), 'rustle');
}

/** Deals with all that a shot meets this tick, nearest first. What is left of it joins `flying`. */
function strike(stage: Stage, shot: Shot, flying: Shot[]): Stage {
  const alien = firstImpact(shot, stage.rack.aliens, ALIEN);
  const scrap = stage.tuning.shots.passShields ? null : scrapHit(shot, stage.shields);
  if (scrap && scrap.flight < (alien?.flight ?? Infinity)) return chip(stage, scrap.target);

  if (alien) {
    const { target } = alien;
    const thinned = counted({ ...stage, rack: withoutAlien(stage.rack, target) }, 'kills');
    const { worth = WORTH } = stage.tuning;
    const after = withCue(reward(thinned, target, worth[target.kind]), 'burst');
    if (shot.pierces === 0) return after;
    return strike(after, { ...shot, pierces: shot.pierces - 1 }, flying);
  }

  const { saucer } = stage;
  if (saucer && flightTo(shot, saucer, SAUCER) < Infinity) {
    const downed = counted({ ...stage, saucer: null }, 'saucers');
    return withCue(reward(downed, saucer, saucer.worth), 'payout');
  }

  const flown = fly(shot);
  if (!hasLeftField(flown)) flying.push(flown);
  return stage;
}

function fall(stage: Stage, bomb: Bomb, flying: Bomb[]): Stage {
  const scrap = scrapHit(bomb, stage.shields);
  if (scrap) return chip(stage, scrap.target);

  const { cannon } = stage;
  if (!stage.struck && flightTo(bomb, { x: cannon.x, y: CANNON_Y }, CANNON) < Infinity) {
    if (stage.tuning.harmless) return withFlare(stage, 'spark', { x: bomb.x, y: CANNON_Y });
    const hit = { ...stage, struck: true, cannon: { ...cannon, timesShot: cannon.timesShot + 1 } };
    return withCue(withFlare(hit, 'burst', { x: cannon.x, y: CANNON_Y }), 'hit');
  }

  const flown = fly(bomb);
  if (hasLeftField(flown)) return withFlare(stage, 'spark', { x: bomb.x, y: FIELD.ground - 4 });
  flying.push(flown);
  return stage;
}

/** One tick of flight for every shot and bomb. */
export function moveBullets(start: Stage): Stage {
  const shots: Shot[] = [];
  const bombs: Bomb[] = [];
  let stage = start;
  for (const shot of start.shots) stage = strike(stage, shot, shots);
  for (const bomb of start.bombs) stage = fall(stage, bomb, bombs);
  return { ...stage, shots, bombs };
}
