const pads = [null, null];

export function takeOverPads() {
  navigator.getGamepads = () => pads;
}

/** The pad in a slot, which is plugged in if need be. */
export function padAt(index) {
  if (!pads[index]) {
    const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
    pads[index] = { index, connected: true, mapping: 'standard', buttons, axes: [0, 0] };
    window.dispatchEvent(new Event('gamepadconnected'));
  }
  return pads[index];
}

export function unplug(index) {
  if (!pads[index]) return;
  pads[index] = null;
  window.dispatchEvent(new Event('gamepaddisconnected'));
}
