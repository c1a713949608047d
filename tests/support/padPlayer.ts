import { SHAPES } from '../../src/rules/janken';

export const PAD = { A: 0, B: 1, START: 9, up: 12, down: 13, left: 14, right: 15 };
const SLOTS = [2, 3, 1, 4, 5, 7];

/** Walks the focus to a control with the D-pad, and presses A. */
export function choose(pad, name) {
  for (let step = 0; !document.activeElement.textContent.startsWith(name); step += 1) {
    if (step > 30) throw new Error(`The pad cannot reach ${name}`);
    // Down keeps to one column.
    pad.tap(step < 15 ? PAD.down : PAD.right);
  }
  pad.tap(PAD.A);
}

/** Stands between a bot and an actor, so that all the bot sends goes through the pad's buttons. */
export function throughPad(pad, root) {
  function send({ type, direction, side, square, shape }) {
    if (type === 'press') pad.hold(PAD[direction ?? side]);
    else if (type === 'release') pad.release(PAD[direction ?? side]);
    else if (square) pad.tap(SLOTS[square - 1]);
    else if (shape) pad.tap(SLOTS[SHAPES.indexOf(shape)]);
    else if (type === 'neverMind') choose(pad, 'Never mind');
    else pad.tap(PAD.A);
  }

  const wrappers = new WeakMap();
  function wrap(actor) {
    function getSnapshot() {
      const now = actor.getSnapshot();
      const children = Object.entries(now.children).map(([id, child]) => [id, wrap(child)]);
      return { ...now, children: Object.fromEntries(children) };
    }
    if (!wrappers.has(actor))
      wrappers.set(actor, { sessionId: actor.sessionId, send, getSnapshot });
    return wrappers.get(actor);
  }
  return wrap(root);
}
