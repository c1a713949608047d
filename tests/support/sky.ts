import { seedRandom } from '../../src/engine/random';
import { LOOSE_HELM } from '../../src/modes/invaders/model/cannon';
import { newStanding, setStage } from '../../src/modes/invaders/model/arena';
import { step } from '../../src/modes/invaders/model/step';
import { ARCADE } from '../../src/modes/invaders/model/tuning';

/** The first wave, with no bombs unless `changes` says when. */
export function quietStage(changes = {}, seed = 0) {
  const stage = setStage(ARCADE, false, newStanding(ARCADE, seedRandom(seed)));
  return { ...stage, bombsAt: Infinity, ...changes };
}

export function lighting(stage, lit) {
  return {
    ...stage,
    board: { ...stage.board, lit, setSize: lit.length, changesAt: stage.tick + 90 },
  };
}

/** The stage after each of so many ticks. */
export function ticksOf(start, ticks, helm = LOOSE_HELM) {
  let stage = start;
  return Array.from({ length: ticks }, () => (stage = step(stage, helm)));
}
