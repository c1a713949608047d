import {
  BINDINGS,
  bindingOn,
  inputOf,
  type Binding,
  type Input,
  type Layout,
  type Remap,
} from './bindings';
import type { Command } from './commands';
import { nameOf } from './names';

export const LAYOUT_TITLES: Record<Layout, string> = {
  'keys-left': 'Left keys',
  'keys-right': 'Right keys',
  pad: 'Gamepad',
};

export const COMMAND_TITLES: Record<Command, string> = {
  up: 'Up',
  down: 'Down',
  left: 'Left',
  right: 'Right',
  confirm: 'Confirm',
  slot1: '1, rock: throw',
  slot2: '2, paper: hide',
  slot3: '3, scissors: cut',
  slot4: 'Square 4',
  slot5: 'Square 5',
  slot6: 'Square 6',
  join: 'Join race',
  chat: 'Chat',
  pause: 'Pause',
  mute: 'Mute',
};

export interface Change {
  remap: Remap;
  /** A sentence that tells the player what happened. */
  message: string;
}

/** An input that is in use is swapped, so that no command is ever left without one. */
function move(remap: Remap, binding: Binding, input: Input): Remap {
  const holder = bindingOn(input, remap);
  const next = {
    ...remap,
    ...(holder && { [holder.defaultInput]: inputOf(binding, remap) }),
    [binding.defaultInput]: input,
  };
  return Object.fromEntries(
    Object.entries(next).filter(([defaultInput, now]) => defaultInput !== now),
  );
}

function titleOf({ command, layout }: Binding, seenFrom: Layout): string {
  const place = layout === seenFrom ? '' : ` (${LAYOUT_TITLES[layout].toLowerCase()})`;
  return `"${COMMAND_TITLES[command]}"${place}`;
}

export function rebind(before: Remap, binding: Binding, input: Input): Change {
  const { layout } = binding;
  const remap = move(before, binding, input);
  const holder = bindingOn(input, before);
  const done = `${titleOf(binding, layout)} is on ${nameOf(input)}.`;
  if (!holder || holder === binding) return { remap, message: done };
  const swapped = nameOf(inputOf(holder, remap));
  return {
    remap,
    message: `${done} That was ${titleOf(holder, layout)}, which moves to ${swapped}.`,
  };
}

/** The keyboard's halves may hold each other's keys, so they go back together. */
export function reset(before: Remap, layout: Layout): Change {
  const isPad = layout === 'pad';
  const kept = BINDINGS.filter(
    (one) => (one.layout === 'pad') !== isPad && one.defaultInput in before,
  );
  return {
    remap: Object.fromEntries(kept.map(({ defaultInput }) => [defaultInput, before[defaultInput]])),
    message: isPad ? 'The buttons are back as they began.' : 'All keys are back as they began.',
  };
}
