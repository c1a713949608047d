/** The page's time. Unlike Playwright's clock it is stepped from inside, and can count its timers. */

const TICK_MS = 1000 / 60;
/** The longest frame of which the game drops nothing. */
export const LONG_FRAME = 6;

const timers = new Map();
const frames = new Map();
const tasks = [];
let now = 0;
let lastId = 0;

function add(list, entry) {
  list.set((lastId += 1), entry);
  return lastId;
}

export function takeOverTime() {
  const timer =
    (repeats) =>
    (callback, ms, ...values) => {
      const delay = Number(ms) || 0;
      return add(timers, { run: () => callback(...values), due: now + delay, delay, repeats });
    };
  performance.now = () => now;
  // Framer Motion gives a start by `performance.now`, which the stopped timeline knows nothing of.
  const start = Object.getOwnPropertyDescriptor(Animation.prototype, 'startTime');
  const shift = (time, way) =>
    time === null ? null : time + way * (now - document.timeline.currentTime);
  Object.defineProperty(Animation.prototype, 'startTime', {
    get() {
      return shift(start.get.call(this), 1);
    },
    set(time) {
      start.set.call(this, shift(time, -1));
    },
  });
  Object.assign(window, {
    setTimeout: timer(false),
    setInterval: timer(true),
    clearTimeout: (id) => timers.delete(id),
    clearInterval: (id) => timers.delete(id),
    requestAnimationFrame: (callback) => add(frames, callback),
    cancelAnimationFrame: (id) => frames.delete(id),
    // React's scheduler prefers this to a message, whose moment the browser would choose.
    setImmediate: (task) => tasks.push(task),
  });
}

/** Neither this clock nor Playwright's reaches the stamp of a new file. */
export const realTime = () => new File([], '').lastModified;
export const ticksPassed = () => Math.round(now / TICK_MS);
export const countTimers = () => ({ timers: timers.size, frames: frames.size });

function attempt(callback) {
  try {
    callback(now);
  } catch (error) {
    reportError(error);
  }
}

/** Lets React commit, without giving the browser a turn. */
export async function flush() {
  do {
    for (const task of tasks.splice(0)) attempt(task);
    for (let turn = 0; turn < 6; turn += 1) await Promise.resolve();
  } while (tasks.length > 0);
}

export async function frame(ticks) {
  now += ticks * TICK_MS;
  for (const [id, timer] of new Map(timers)) {
    if (timer.due > now || !timers.has(id)) continue;
    if (timer.repeats) timer.due = now + timer.delay;
    else timers.delete(id);
    attempt(timer.run);
  }
  for (const [id, callback] of new Map(frames)) if (frames.delete(id)) attempt(callback);
  await flush();
}

/** The fixture stops native animations, so they are moved by hand. */
export function moveAnimations(ticks) {
  for (const animation of document.getAnimations()) {
    if (animation.playState !== 'running') continue;
    const { endTime } = animation.effect.getComputedTiming();
    const time = animation.currentTime + ticks * TICK_MS;
    if (time < endTime) {
      animation.currentTime = time;
      continue;
    }
    animation.finish();
    // The browser would tell Framer Motion at its next paint, which no seed decides.
    const { onfinish } = animation;
    animation.onfinish = null;
    onfinish?.call(animation);
  }
}
