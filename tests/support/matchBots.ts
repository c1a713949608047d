import { draw, seedRandom } from '../../src/engine/random';
import { randomShape } from '../../src/rules/janken';
import { BEATS } from './rivals';

// A bot is called once a tick with a match actor, and sends it what a player's buttons would. It
// also presses Begin and the closing button, and can go on from one match to the next.

/** 300 ms. */
const REACTION = 18;

/** Calls `act` once she has looked at an unchanged screen for long enough. */
function bot(act) {
  let lastSeen;
  let ticksSeen = 0;
  return (actor) => {
    const { context, children, status } = actor.getSnapshot();
    if (status !== 'active') return;
    const seen = `${actor.sessionId} ${children.round?.sessionId} ${context.shown?.shape}`;
    ticksSeen = seen === lastSeen ? ticksSeen + 1 : 0;
    lastSeen = seen;
    if (ticksSeen !== REACTION) return;
    if (!children.round) actor.send({ type: 'continue' });
    else if (context.shown) act(children.round, context.setup.level.opponent, context.shown.shape);
  };
}

/** Does what the full notebook says with whatever shape is on show, and lets the time run out. */
export function tellReader() {
  return bot((round, rival, shape) =>
    round.send({ type: 'pick', shape: rival === 'crane' ? shape : BEATS[shape] }),
  );
}

export function randomThrower(seed) {
  // Not the match's own seed, which would deal her the rival's throws.
  let state = seedRandom(~seed);
  return bot((round) => {
    const [shape, next] = draw(state, randomShape);
    state = next;
    round.send({ type: 'pick', shape });
  });
}

/** Plays a match from `run` to its end, and returns its result. */
export function playMatch(game, player) {
  game.until(({ status }) => {
    player(game.actor);
    return status === 'done';
  });
  return game.now().output;
}
