import { SCENES } from './scenes';

/** The runner sets `window.trial` before the page loads. */
export const { inputs, size } = window.trial;
export const scene = SCENES[window.trial.scene];

const nextFrame = () => new Promise(requestAnimationFrame);

/** Replays the recorded inputs, and gives the runner its controls as `window.bench`. */
export function drive({ view, send }, clock) {
  let tick = 0;
  let goal = 0;
  const sendInputs = () => inputs.events[tick]?.forEach((event) => send(event));

  clock.setFrozen(true);
  sendInputs();
  clock.onTick(() => {
    tick += 1;
    sendInputs();
    if (tick >= goal) clock.setFrozen(true);
  });

  window.bench = {
    /** Plays at the display's pace, and returns the time between frames. */
    async playTo(lastTick) {
      goal = lastTick;
      clock.setFrozen(false);
      const frameTimes = [];
      while (tick < goal) frameTimes.push(await nextFrame());
      return frameTimes.slice(1).map((time, index) => time - frameTimes[index]);
    },
    /** Plays a second of the game in each frame. */
    async rushTo(lastTick) {
      goal = lastTick;
      clock.setFrozen(false);
      while (tick < goal) {
        clock.advance(60);
        await nextFrame();
      }
    },
    digest: () => JSON.stringify(scene.digest(view.get())),
  };
}
