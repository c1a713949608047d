// Lets bots play each scene once, and records what they pressed for every contender to replay.
import { takeSeat } from '../../../src/engine/seat';
import { createSession } from '../../../src/engine/session';
import { boardReader } from '../../support/invaderBots';
import { follow, unseenPlan } from '../../support/sneakBots';
import { SCENES } from './scenes';

function inputsOf({ log }, seed) {
  const events = {};
  for (const { tick, event } of log) (events[tick] ??= []).push(event);
  return { seed, events };
}

/** Uses the first seed whose opening has no break in play, so that every measured tick is busy. */
function recordInvaders({ game, setup }, start, { busyUntil, ticks }) {
  for (let seed = 0; ; seed += 1) {
    const session = createSession(game, { setup, seed });
    const { view, send } = takeSeat(session, 0);
    const bot = boardReader(seed, 0);
    send(start);
    while (session.tick < ticks && (session.tick > busyUntil || view.get().phase === 'fighting')) {
      if (view.get().phase === 'over') send(start);
      for (const event of bot(view.get().arena)) send(event);
      session.advance();
    }
    if (session.tick === ticks) return inputsOf(session, seed);
  }
}

function recordSneak({ game, setup }, start, { ticks }) {
  const seed = 1;
  const session = createSession(game, { setup, seed });
  const seat = takeSeat(session, 0);
  const plan = unseenPlan(seat.view.get().run);
  function waitFor(phase) {
    while (seat.view.get().phase !== phase) {
      if (session.tick > 2 * ticks) throw new Error(`Sneak never reached the phase "${phase}"`);
      session.advance();
    }
  }
  while (session.tick < ticks) {
    seat.send(start);
    waitFor('sneaking');
    follow(plan, { send: seat.send, advance: session.advance });
    waitFor('over');
  }
  return inputsOf(session, seed);
}

window.record = async (name, lengths) => {
  const { mode, load, start } = SCENES[name];
  return (mode === 'sneak' ? recordSneak : recordInvaders)(await load(), start, lengths);
};
