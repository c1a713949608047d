import { createActor } from 'xstate';
import { createClock } from '../../src/engine/clock';

/** Starts a machine on a hand-stepped clock, and collects what it and its children emit. */
export function run(machine, input?, inspect?) {
  const clock = createClock();
  const emitted = [];
  const actor = createActor(machine, {
    clock,
    input,
    logger() {},
    inspect(event) {
      if (event.type === '@xstate.actor') event.actorRef.on('*', (said) => emitted.push(said));
      inspect?.(event);
    },
  }).start();

  return {
    actor,
    clock,
    emitted,
    now: () => actor.getSnapshot(),
    cues: () => emitted.filter(({ type }) => type === 'cue').map(({ cue }) => cue),
    checkpoint: () => emitted.findLast(({ type }) => type === 'checkpoint')?.progress,
    /** Steps until `done`, and returns how many ticks that took. */
    until(done, limit = 100_000) {
      const start = clock.now();
      while (!done(actor.getSnapshot())) {
        if (clock.now() - start >= limit) throw new Error(`Still waiting after ${limit} ticks`);
        clock.advance();
      }
      return clock.now() - start;
    },
  };
}
