import { seedRandom } from '../../src/engine/random';
import { newStanding, setArena } from '../../src/modes/invaders/model/arena';
import { LOOSE_HELM } from '../../src/modes/invaders/model/cannon';
import { step } from '../../src/modes/invaders/model/step';
import { ARCADE } from '../../src/modes/invaders/model/tuning';

/** The first wave, with no bombs unless `changes` says when. */
export function quietArena(changes = {}, seed = 0) {
  const arena = setArena(ARCADE, false, newStanding(ARCADE, seedRandom(seed)));
  return { ...arena, bombsAt: Infinity, ...changes };
}

export function lighting(arena, lit) {
  return {
    ...arena,
    board: { ...arena.board, lit, setSize: lit.length, changesAt: arena.tick + 90 },
  };
}

/** The arena after each of so many ticks. */
export function ticksOf(start, ticks, helm = LOOSE_HELM) {
  let arena = start;
  return Array.from({ length: ticks }, () => (arena = step(arena, helm)));
}
