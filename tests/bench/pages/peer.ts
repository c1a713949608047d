// What the two canvas contenders share: the game's own session and clock, and a picture to draw.
import '../../../src/ui/global.css';
import { openLocalGame } from '../../../src/app/localGame';
import { driveClock } from '../../../src/browser/frames';
import { createClock } from '../../../src/engine/clock';
import { drive, inputs, scene, size } from './drive';

/**
 * Returns `picture()`, which lists what is on the 640x480 stage now, from the bottom up: `backdrop`
 * or a `map` under a `camera`, then `shapes`, `sprites` and `labels`.
 */
export async function startPeer(canvas) {
  const { game, setup } = await scene.load();
  const clock = createClock();
  const launch = { launcher: { game }, input: { setup, seed: inputs.seed } };
  const { seat, run } = openLocalGame(launch, () => reportError(new Error('The game crashed')));
  run(clock);
  await document.fonts.load('600 16px Fredoka');
  const { loadArt } =
    scene.mode === 'sneak' ? await import('./sneakPicture') : await import('./invadersPicture');
  const { paint, ...scenery } = await loadArt(seat.view.get());

  Object.assign(canvas, { width: 640, height: 480 });
  canvas.style.cssText = `display: block; margin: auto; height: ${size === 'stretched' ? '100vh' : '480px'}`;
  document.body.append(canvas);
  driveClock(clock, () => {});
  return {
    ...scenery,
    picture: () => paint(seat.view.get()),
    ready: () => drive(seat, clock),
  };
}
