import { isDirection } from '../engine/directions';
import { bindingOn, type Input } from './bindings';
import type { Command, CommandSink, Device } from './commands';

/** A stick counts from the first tilt until it falls under the second, so it cannot chatter. */
const TILT = { press: 0.5, release: 0.35 };
const REPEAT_MS = { first: 400, next: 80 };

/** What an input meant when it went down, so that a remap cannot change it while it is held. */
interface Hold {
  command: Command | undefined;
  repeatsAt?: number;
}

type Holds = Map<Input, Hold>;

/**
 * On a device of unknown layout the first axes may be pedals or a throttle, which rest at one end.
 * So there an axis counts only once it has been seen in the middle, as `centred` remembers.
 */
function stickOf({ axes, mapping }: Gamepad, centred: Set<number>): number[] {
  return axes.slice(0, 2).map((tilt, axis) => {
    if (mapping === 'standard' || Math.abs(tilt) < TILT.release) centred.add(axis);
    return centred.has(axis) ? tilt : 0;
  });
}

/** The stick's inputs are named by their directions, and are never remapped. */
function inputsOn({ buttons }: Gamepad, [x = 0, y = 0]: number[], holds: Holds): Input[] {
  const tilts = Object.entries({ left: -x, right: x, up: -y, down: y });
  return [
    ...buttons.flatMap(({ pressed }, index) => (pressed ? `Button${index}` : [])),
    ...tilts.flatMap(([way, tilt]) =>
      tilt >= (holds.has(way) ? TILT.release : TILT.press) ? way : [],
    ),
  ];
}

function commandOf(input: Input, sink: CommandSink): Command | undefined {
  if (sink.intercept?.(input)) return undefined;
  if (isDirection(input)) return input;
  const binding = bindingOn(input, sink.remap?.() ?? {});
  return (binding ?? (sink.isInMenu?.() ? bindingOn(input, {}) : undefined))?.command;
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
  const held = new Map<Device, Holds>();
  const centredAxes = new Map<Device, Set<number>>();
  let request: number | null = null;

  function update(device: Device, pad: Gamepad | undefined, time: number | undefined): void {
    const holds: Holds = held.get(device) ?? new Map();
    held.set(device, holds);
    const isHeld = (wanted: Command): boolean =>
      [...holds.values()].some(({ command }) => command === wanted);
    const centred = (pad && centredAxes.get(device)) ?? new Set<number>();
    centredAxes.set(device, centred);
    const inputs = pad ? inputsOn(pad, stickOf(pad, centred), holds) : [];

    for (const [input, hold] of holds) {
      const { command } = hold;
      if (!inputs.includes(input)) {
        holds.delete(input);
        if (command && !isHeld(command)) sink.release(command, device);
      } else if (command && time !== undefined) {
        hold.repeatsAt ??= time + REPEAT_MS.first;
        if (time < hold.repeatsAt) continue;
        hold.repeatsAt = time + REPEAT_MS.next;
        sink.repeat?.(command);
      }
    }
    for (const input of inputs.filter((one) => !holds.has(one))) {
      const command = commandOf(input, sink);
      const isNew = command && !isHeld(command);
      holds.set(input, { command });
      if (isNew) sink.press(command, device);
    }
  }

  function read(time?: number): void {
    if (request !== null) cancelAnimationFrame(request);
    const pads = new Map(connectedPads().map((pad) => [`pad-${pad.index}` as Device, pad]));
    request = pads.size > 0 && !signal.aborted ? requestAnimationFrame(read) : null;
    for (const device of new Set([...held.keys(), ...pads.keys()])) {
      update(device, pads.get(device), time);
    }
  }

  window.addEventListener('gamepadconnected', () => read(), { signal });
  window.addEventListener('gamepaddisconnected', () => read(), { signal });
  read();
}
