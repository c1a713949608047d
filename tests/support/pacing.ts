import { distance } from '../../src/world/model/geometry';

// Wrappers that slow a bot to a guess at a person's pace. Call what they return once a tick.

const SECOND = 60;
const STRIDE = 8;
const LOOK_TICKS = 1.5 * SECOND;
/** 200 words a minute. */
const TICKS_PER_WORD = 18;

/** Waits on entering each of these states, for its number of seconds. */
export function reading(seconds, play) {
  let [lastPage, waitLeft] = [undefined, 0];
  return (actor) => {
    const now = actor.getSnapshot();
    const page = Object.keys(seconds).find((state) => now.matches(state));
    if (page !== lastPage) waitLeft = (seconds[page] ?? 0) * SECOND;
    lastPage = page;
    if (waitLeft > 0) waitLeft -= 1;
    else play(actor);
  };
}

/**
 * On the map it hears the opening out, and stops to read each line and to look about every few
 * tiles, unless a guard is close. It takes three seconds over each bet.
 */
export function lookingAbout(play) {
  let [lastLine, lookedFrom, waitLeft, ticksAtTable] = [null, null, 0, 0];
  return (actor) => {
    const now = actor.getSnapshot();
    if (now.matches({ district: 'talking' })) return;
    if (now.children.gambler) {
      ticksAtTable += 1;
      if (ticksAtTable % (3 * SECOND) === 0) play(actor);
      return;
    }
    const { line, player, guards } = now.context.run;
    if (line && line.line !== lastLine) waitLeft = line.line.split(' ').length * TICKS_PER_WORD;
    lastLine = line?.line;
    if (!lookedFrom || distance(lookedFrom, player.to) >= STRIDE) {
      [lookedFrom, waitLeft] = [player.to, Math.max(waitLeft, LOOK_TICKS)];
    }
    const isThreat = ({ walker, mind }) =>
      distance(walker.to, player.to) < (mind === 'patrol' ? 7 : 12);
    if (waitLeft > 0 && !guards.some(isThreat)) waitLeft -= 1;
    else play(actor);
  };
}
