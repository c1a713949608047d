import type { Command, CommandSink, Device } from '../engine/commands';

/** By index in the Gamepad API's standard layout. */
const BUTTONS: Partial<Record<number, Command>> = {
  0: 'confirm',
  2: 'slot1',
  3: 'slot2',
  1: 'slot3',
  4: 'slot4',
  5: 'slot5',
  7: 'slot6',
  8: 'mute',
  9: 'pause',
  12: 'up',
  13: 'down',
  14: 'left',
  15: 'right',
};

/** A stick counts from the first tilt until it falls under the second, so it cannot chatter. */
const TILT = { press: 0.5, release: 0.35 };

function tiltsOf({ axes: [x = 0, y = 0] }: Gamepad): [Command, number][] {
  return [
    ['left', -x],
    ['right', x],
    ['up', -y],
    ['down', y],
  ];
}

function commandsOn(pad: Gamepad, held: ReadonlySet<Command>): Set<Command> {
  const buttons = pad.buttons.flatMap(({ pressed }, index) => (pressed && BUTTONS[index]) || []);
  const tilts = tiltsOf(pad)
    .filter(([command, tilt]) => tilt >= (held.has(command) ? TILT.release : TILT.press))
    .map(([command]) => command);
  return new Set([...buttons, ...tilts]);
}

function connectedPads(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter((pad): pad is Gamepad => pad?.connected === true);
  } catch {
    // Insecure pages have no such function, and a host page can forbid it.
    return [];
  }
}

/** Pads send no events for their buttons, so they are read on every frame while one is plugged in. */
export function listenToGamepads(sink: CommandSink, signal: AbortSignal): void {
  const held = new Map<Device, Set<Command>>();
  let request: number | null = null;

  function update(device: Device, now: Set<Command>): void {
    const before = held.get(device) ?? new Set();
    held.set(device, now);
    for (const command of before) if (!now.has(command)) sink.release(command, device);
    for (const command of now) if (!before.has(command)) sink.press(command, device);
  }

  function read(): void {
    if (request !== null) cancelAnimationFrame(request);
    const pads = new Map(connectedPads().map((pad) => [`pad-${pad.index}` as Device, pad]));
    request = pads.size > 0 && !signal.aborted ? requestAnimationFrame(read) : null;
    for (const device of new Set([...held.keys(), ...pads.keys()])) {
      const pad = pads.get(device);
      update(device, pad ? commandsOn(pad, held.get(device) ?? new Set()) : new Set());
    }
  }

  window.addEventListener('gamepadconnected', read, { signal });
  window.addEventListener('gamepaddisconnected', read, { signal });
  read();
}
