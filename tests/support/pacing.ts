import { distance } from '../../src/world/model/geometry';

// These wrappers slow a bot to a guess at a person's pace. Call what they return once a tick.

const SECOND = 60;
const STRIDE = 8;
const LOOK_TICKS = 1.5 * SECOND;
/** 200 words a minute. */
const TICKS_PER_WORD = 18;

/** Waits on entering each of these phases, for its number of seconds. */
export function reading(seconds, play) {
  let [lastPhase, waitLeft] = [undefined, 0];
  return (seat) => {
    const { phase } = seat.view.get();
    if (phase !== lastPhase) waitLeft = (seconds[phase] ?? 0) * SECOND;
    lastPhase = phase;
    if (waitLeft > 0) waitLeft -= 1;
    else play(seat);
  };
}

/**
 * On the map the bot hears the opening out, and stops to read each line and to look about every few
 * tiles, unless a guard is close. It takes three seconds over each bet.
 */
export function lookingAbout(play) {
  let [lastLine, lookedFrom, waitLeft, ticksAtTable] = [null, null, 0, 0];
  return (seat) => {
    const { phase, run } = seat.view.get();
    if (phase === 'talking') return;
    if (phase === 'gambling') {
      ticksAtTable += 1;
      if (ticksAtTable % (3 * SECOND) === 0) play(seat);
      return;
    }
    const { line, player, guards } = run;
    if (line && line.line !== lastLine) waitLeft = line.line.split(' ').length * TICKS_PER_WORD;
    lastLine = line?.line;
    if (!lookedFrom || distance(lookedFrom, player.to) >= STRIDE) {
      [lookedFrom, waitLeft] = [player.to, Math.max(waitLeft, LOOK_TICKS)];
    }
    const isThreat = ({ walker, mind }) =>
      distance(walker.to, player.to) < (mind === 'patrol' ? 7 : 12);
    if (waitLeft > 0 && !guards.some(isThreat)) waitLeft -= 1;
    else play(seat);
  };
}
