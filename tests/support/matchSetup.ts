import { LEVELS } from '../../src/modes/duel/levels';
import { FULL_HEALTH } from '../../src/rules/health';

/** A match against this rival whose tell is always true, unless `changes` says otherwise. */
export function matchSetup(rival, changes = {}) {
  return {
    level: LEVELS.find(({ opponent }) => opponent === rival),
    shakeMs: 1000,
    clues: 2,
    truth: 1,
    costume: 'courier',
    health: FULL_HEALTH,
    ...changes,
  };
}
