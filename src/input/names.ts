import type { Input } from './bindings';

/** A name for sentences, and where that is long, one for a key cap. */
const NAMES: Partial<Record<string, readonly [name: string, cap?: string]>> = {
  ArrowUp: ['Up arrow', '↑'],
  ArrowDown: ['Down arrow', '↓'],
  ArrowLeft: ['Left arrow', '←'],
  ArrowRight: ['Right arrow', '→'],
  Space: ['Space', 'Spc'],
  Escape: ['Esc'],
  Backspace: ['Backspace', 'Bk'],
  PageUp: ['Page Up', 'PU'],
  PageDown: ['Page Down', 'PD'],
  Period: ['.'],
  Comma: [','],
  Semicolon: [';'],
  Quote: ["'"],
  Backquote: ['`'],
  Minus: ['-'],
  Equal: ['='],
  Slash: ['/'],
  Backslash: ['\\'],
  BracketLeft: ['['],
  BracketRight: [']'],
  NumpadAdd: ['Num +', '+'],
  NumpadSubtract: ['Num -', '-'],
  NumpadMultiply: ['Num *', '*'],
  NumpadDivide: ['Num /', '/'],
  NumpadDecimal: ['Num .', '.'],
  Button8: ['Select', 'Sel'],
  Button9: ['Start', 'St'],
  Button12: ['D-pad up', '↑'],
  Button13: ['D-pad down', '↓'],
  Button14: ['D-pad left', '←'],
  Button15: ['D-pad right', '→'],
};

const BUTTONS = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', '', '', 'LS', 'RS'];

type LayoutMap = ReadonlyMap<string, string>;

/** What the player's own keyboard has printed on each key, where the browser tells. */
let printed: LayoutMap | undefined;
const { keyboard } = (globalThis.navigator ?? {}) as {
  keyboard?: { getLayoutMap?: () => Promise<LayoutMap> };
};
keyboard?.getLayoutMap?.().then(
  (layout) => (printed = layout),
  // A host page can forbid it, and the names are then those of a US keyboard.
  () => {},
);

function namesOf(input: Input): readonly [name: string, cap?: string] {
  const [, kind, digits = ''] = /^(Digit|Numpad|Button)(\d+)$/.exec(input) ?? [];
  // The number row is known by its numbers, even where it types something else.
  if (kind === 'Digit') return [digits];
  if (kind === 'Numpad') return [`Num ${digits}`, `N${digits}`];
  const known = kind ? BUTTONS[Number(digits)] : printed?.get(input)?.trim().toUpperCase();
  if (known) return [known];
  return NAMES[input] ?? [input.replace(/^Key/, '').replace(/([a-z])([A-Z\d])/g, '$1 $2')];
}

export function nameOf(input: Input): string {
  return namesOf(input)[0];
}

/** At most three characters. */
export function capOf(input: Input): string {
  const [name, cap] = namesOf(input);
  return cap ?? name.slice(0, 3);
}
