import { SHAPES } from '../../src/rules/janken';

export const PAD = { A: 0, B: 1, X: 2, Y: 3, START: 9, up: 12, down: 13, left: 14, right: 15 };
const SLOTS = [2, 3, 1];
/** In a defence: X and LB fire rock, Y and RB paper, and B and RT scissors. */
const SQUARES = [2, 4, 3, 5, 1, 7];

/** Walks the focus to a control with the D-pad, and presses A. */
export function choose(pad, name) {
  for (let step = 0; !document.activeElement.textContent.startsWith(name); step += 1) {
    if (step > 30) throw new Error(`The pad cannot reach ${name}`);
    // Down keeps to one column.
    pad.tap(step < 15 ? PAD.down : PAD.right);
  }
  pad.tap(PAD.A);
}

/** Presses nothing while the screen is turning late presses away. */
function chooseWhenOpen(pad, name) {
  if (!document.activeElement.hasAttribute('aria-disabled')) choose(pad, name);
}

/** Returns a seat whose events all go through the pad's buttons. */
export function throughPad(pad, seat) {
  function send({ type, direction, side, square, shape }) {
    if (type === 'press') pad.hold(PAD[direction ?? side]);
    else if (type === 'release') pad.release(PAD[direction ?? side]);
    else if (square) pad.tap(SQUARES[square - 1]);
    else if (type === 'aim') pad.hold(SLOTS[SHAPES.indexOf(shape)]);
    else if (type === 'use') pad.release(SLOTS[SHAPES.indexOf(shape)]);
    else if (shape) pad.tap(SLOTS[SHAPES.indexOf(shape)]);
    else if (type === 'neverMind') choose(pad, 'Never mind');
    else if (type === 'leave') chooseWhenOpen(pad, 'Raise the cannon');
    else pad.tap(PAD.A);
  }
  return { ...seat, send };
}
