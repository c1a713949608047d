/**
 * Runs in a page that has `playTick`, and gives it `playTicks`. That moves the game, its timers and
 * its CSS animations on together.
 */
export function installPlayTicks() {
  const ages = new WeakMap();

  /** Native animations ignore the page's clock, so each is set to its age. */
  function ageAnimations(ms) {
    for (const animation of document.getAnimations()) {
      if (animation.playState === 'finished') continue;
      const age = (ages.get(animation) ?? 0) + ms;
      ages.set(animation, age);
      if (age >= animation.effect.getComputedTiming().endTime) animation.finish();
      else animation.currentTime = age;
    }
  }

  window.playTicks = async (ticks) => {
    for (const gestures of ticks) await window.playTick(gestures);
    const ms = Math.round((ticks.length * 1000) / 60);
    await window['__pwClock'].controller.fastForward(ms);
    ageAnimations(ms);
  };
}
