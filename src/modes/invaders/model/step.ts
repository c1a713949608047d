import { draw } from '../../../engine/random';
import { ALIEN, march } from './alien';
import { lightUp } from './board';
import { dropBomb } from './bombing';
import { roll, type Helm } from './cannon';
import { moveBullets } from './impacts';
import { glide, launchSaucer } from './saucer';
import { trample } from './shield';
import { FLARE_TICKS, withCue, type Stage } from './arena';
import { rampAt } from './tuning';

/** The last aliens move too fast to give every step a sound. */
const SHORTEST_FOOTFALL = 9;
const SAUCER_CALL_TICKS = 60;

function changeBoard(stage: Stage): Stage {
  const { tick, tuning, wave } = stage;
  if (tick < stage.board.changesAt) return stage;
  const times = {
    changesAt: tick + rampAt(tuning.board.period, wave),
    forgivenUntil: tick + tuning.board.grace,
  };
  const [board, random] = draw(stage.random, (dice) => lightUp(stage.board, times, dice));
  return { ...stage, board, random };
}

function marchRack(stage: Stage): Stage {
  const { tick, tuning, footfall } = stage;
  if (tick <= stage.heldUntil) return stage;
  const rack = march(stage.rack, tuning);
  const shields = rack.aliens
    .slice(rack.turn - tuning.rack.marchers, rack.turn)
    .reduce((left, alien) => trample(left, alien, ALIEN), stage.shields);
  const moved = { ...stage, rack, shields };
  if (rack.sweeps === stage.rack.sweeps || tick < footfall.at + SHORTEST_FOOTFALL) return moved;
  const stepped = { ...moved, footfall: { at: tick, left: !footfall.left } };
  return withCue(stepped, footfall.left ? 'march' : 'march-low');
}

function flySaucer(stage: Stage): Stage {
  const { every, speed, leastAliens, lane, unique, worths } = stage.tuning.saucer;
  if (unique && stage.tally.saucers > 0) return stage;
  const saucerIn = Math.max(0, stage.saucerIn - 1);
  if (stage.saucer) {
    const moved = { ...stage, saucerIn, saucer: glide(stage.saucer) };
    return (every - saucerIn) % SAUCER_CALL_TICKS === 1 ? withCue(moved, 'saucer') : moved;
  }
  if (saucerIn > 0 || stage.rack.aliens.length < leastAliens) return { ...stage, saucerIn };
  const [saucer, random] = draw(stage.random, (dice) => launchSaucer(speed, dice, lane, worths));
  return { ...stage, saucer, random, saucerIn: every };
}

/** One tick in which nothing happens but that flares burn out. */
export function idle(stage: Stage): Stage {
  const tick = stage.tick + 1;
  const flares = stage.flares.filter(({ kind, bornAt }) => tick < bornAt + FLARE_TICKS[kind]);
  return { ...stage, tick, flares, cues: [] };
}

/** One tick of play. */
export function step(before: Stage, helm: Helm): Stage {
  const cannon = roll(before.cannon, helm, before.tuning.cannon.speed);
  const stage = changeBoard({ ...idle(before), cannon });
  return moveBullets(dropBomb(flySaucer(marchRack(stage))));
}
