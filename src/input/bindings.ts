import type { Command } from './commands';

/** The two halves of the keyboard, and every gamepad. */
export type Layout = 'keys-left' | 'keys-right' | 'pad';

/** A key's `code`, which goes by position, or `Button0` to `Button15` of a standard pad. */
export type Input = string;

export interface Binding {
  layout: Layout;
  command: Command;
  /** It is also the binding's key in a remap. */
  defaultInput: Input;
}

/** The inputs that the player has chosen, keyed by each binding's default input. */
export type Remap = Readonly<Partial<Record<Input, Input>>>;

const COMMANDS: readonly Command[] = [
  'up',
  'down',
  'left',
  'right',
  'confirm',
  'slot1',
  'slot2',
  'slot3',
  'slot4',
  'slot5',
  'slot6',
  'join',
  'pause',
  'mute',
];

/** `defaults` follows the order of `COMMANDS`, with `null` for one that the layout lacks. */
function bind(layout: Layout, defaults: readonly (Input | null)[]): Binding[] {
  return COMMANDS.flatMap((command, index) => {
    const defaultInput = defaults[index];
    return defaultInput ? { layout, command, defaultInput } : [];
  });
}

const row = (prefix: string, ends: string): Input[] => ends.split(' ').map((end) => prefix + end);

export const BINDINGS: readonly Binding[] = [
  ...bind('keys-left', [
    ...row('Key', 'W S A D'),
    'Space',
    ...row('Digit', '1 2 3 4 5 6'),
    ...row('Key', 'E P M'),
  ]),
  ...bind('keys-right', [
    ...row('Arrow', 'Up Down Left Right'),
    'Enter',
    ...row('Numpad', '1 2 3 4 5 6'),
    'Period',
  ]),
  ...bind('pad', [...row('Button', '12 13 14 15 0 2 3 1 4 5 7'), null, ...row('Button', '9 8')]),
];

/** No remap changes what these do in a menu. */
export const MENU_KEYS = /^(Arrow|Enter$|Space$)/;

const PAD_BUTTON = /^Button(\d|1[0-5])$/;
/** The browser or the system needs these keys, or they always open the chat or pause. */
const RESERVED_KEY =
  /^(Tab|Escape|Slash|NumpadEnter|CapsLock|Unidentified|F\d+)$|^(Shift|Control|Alt|Meta|Button)/;

export function inputOf({ defaultInput }: Binding, remap: Remap): Input {
  return remap[defaultInput] ?? defaultInput;
}

export function bindingOn(input: Input, remap: Remap): Binding | undefined {
  return BINDINGS.find((binding) => inputOf(binding, remap) === input);
}

export function canBind({ layout }: Binding, input: Input): boolean {
  if (layout === 'pad') return PAD_BUTTON.test(input);
  return /^[A-Z]\w{1,23}$/.test(input) && !RESERVED_KEY.test(input);
}

/** Whether every binding has an input of its own, so that no command is out of reach. */
export function isValidRemap(remap: Remap): boolean {
  return BINDINGS.every((binding) => {
    const input = inputOf(binding, remap);
    return canBind(binding, input) && bindingOn(input, remap) === binding;
  });
}
