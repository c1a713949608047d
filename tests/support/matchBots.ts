import { draw, seedRandom } from '../../src/engine/random';
import { randomShape } from '../../src/rules/janken';
import { BEATS } from './rivals';

// A bot is called once a tick with its seat at a match. It also presses Begin and the closing
// button, and can go on from one match to the next.

/** 300 ms. */
const REACTION = 18;

/** Sends the pick of `choose` once the screen has stayed the same for long enough. */
function bot(choose) {
  let lastSeen;
  let ticksSeen = 0;
  return ({ view, send }) => {
    const { phase, shown, level } = view.get();
    const hasButton = phase === 'notebook' || phase === 'level-end';
    const seen = hasButton ? phase : (shown?.shape ?? 'no tell');
    ticksSeen = seen === lastSeen ? ticksSeen + 1 : 0;
    lastSeen = seen;
    if (ticksSeen !== REACTION) return;
    if (hasButton) {
      // The same screen after a press belongs to another match.
      lastSeen = undefined;
      send({ type: 'continue' });
    } else if (shown) send({ type: 'pick', shape: choose(level.opponent, shown.shape) });
  };
}

/** Does what the full notebook says with whatever shape is on show, and lets the time run out. */
export function tellReader() {
  return bot((rival, shape) => (rival === 'crane' ? shape : BEATS[shape]));
}

export function randomThrower(seed) {
  // The match's own seed would deal the bot the rival's throws.
  let state = seedRandom(~seed);
  return bot(() => {
    const [shape, next] = draw(state, randomShape);
    state = next;
    return shape;
  });
}

/** Plays a match from `run` to its end, and returns its result. */
export function playMatch(game, player) {
  const seat = game.seat();
  game.until(({ status }) => {
    player(seat);
    return status === 'done';
  });
  return game.now().output;
}
