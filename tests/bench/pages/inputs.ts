// Lets bots play each scene once, and records what they pressed for every contender to replay.
import { boardReader } from '../../support/invaderBots';
import { run } from '../../support/run';
import { follow, unseenPlan } from '../../support/sneakBots';
import { SCENES } from './scenes';

function recorder(machine, setup, seed) {
  const game = run(machine, { setup, seed });
  const events = {};
  function send(event) {
    (events[game.clock.now()] ??= []).push(event);
    game.actor.send(event);
  }
  return { ...game, events, actor: { send } };
}

/** From the first seed whose opening has no break in play, so that every measured tick is busy. */
function recordInvaders({ machine, setup }, start, { busyUntil, ticks }) {
  for (let seed = 0; ; seed += 1) {
    const { actor, clock, now, events } = recorder(machine, setup, seed);
    const bot = boardReader(seed, 0);
    actor.send(start);
    while (clock.now() < ticks && (clock.now() > busyUntil || now().matches('fighting'))) {
      if (now().matches('over')) actor.send(start);
      bot(now().context.stage).forEach(actor.send);
      clock.advance();
    }
    if (clock.now() === ticks) return { seed, events };
  }
}

function recordSneak({ machine, setup }, start, { ticks }) {
  const game = recorder(machine, setup, 1);
  const plan = unseenPlan(game.now().context.run);
  while (game.clock.now() < ticks) {
    game.actor.send(start);
    game.until((snapshot) => snapshot.matches({ district: 'sneaking' }));
    follow(plan, game);
    game.until((snapshot) => snapshot.matches({ district: 'over' }));
  }
  return { seed: 1, events: game.events };
}

window.record = async (name, lengths) => {
  const { mode, load, start } = SCENES[name];
  return (mode === 'sneak' ? recordSneak : recordInvaders)(await load(), start, lengths);
};
