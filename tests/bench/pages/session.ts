import { openLocalGame } from '../../../src/app/game/localGame';
import { driveClock } from '../../../src/browser/frames';
import { createClock } from '../../../src/engine/clock';
import { inputs, scene } from './drive';

/** Opens the game's own session, frozen at its first tick, on the game's own clock. */
export async function startSession() {
  const { game, setup } = await scene.load();
  const clock = createClock();
  clock.setFrozen(true);
  const launch = { launcher: { game }, input: { setup, seed: inputs.seed } };
  const { seat, run } = openLocalGame(launch, () => reportError(new Error('The game crashed')));
  run(clock);
  driveClock(clock, () => {});
  return { seat, clock };
}
