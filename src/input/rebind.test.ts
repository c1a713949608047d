import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decode, encode } from '../saves/format';
import { SETTINGS } from '../saves/settings';
import { promptsFor } from '../ui/prompts';
import { BINDINGS, canBind, inputOf, isValidRemap } from './bindings';
import { rebind, reset } from './rebind';

const INPUTS = [
  ...BINDINGS.map(({ defaultInput }) => defaultInput),
  'KeyI',
  'Comma',
  'Button6',
  'Tab',
  'Button16',
];
const stored = (remap) => decode(SETTINGS, encode(SETTINGS, { ...SETTINGS.initial, remap }));

test('after any changes every command has an input of its own, and the save opens', () => {
  const changes = fc.array(fc.tuple(fc.constantFrom(...BINDINGS), fc.constantFrom(...INPUTS)), {
    size: 'medium',
  });
  fc.assert(
    fc.property(changes, (list) => {
      let remap = {};
      for (const [binding, input] of list.filter((change) => canBind(...change))) {
        remap = rebind(remap, binding, input).remap;
        expect(inputOf(binding, remap)).toBe(input);
      }
      expect(new Set(BINDINGS.map((one) => inputOf(one, remap))).size).toBe(BINDINGS.length);
      expect(stored(remap).value.remap).toEqual(remap);
      const keysOnly = reset(remap, 'pad').remap;
      expect(isValidRemap(keysOnly)).toBe(true);
      expect(reset(keysOnly, 'keys-right').remap).toEqual({});
    }),
  );
});

test.each([{ KeyW: 'KeyS' }, { Enter: 'Tab' }, { Button0: 'KeyQ' }, { Space: 'Button3' }])(
  'a save that would lose a command is damaged: %o',
  (remap) =>
    expect(stored(remap)).toEqual({ status: 'damaged', cause: expect.stringMatching(/Controls/) }),
);

test.each([
  ['keys', {}, 'WASD or the arrows; Space or Enter; number 1 to 6'],
  [
    'keys',
    { KeyW: 'KeyI', Space: 'KeyF', Digit1: 'KeyJ' },
    'IASD or the arrows; F or Enter; key J 2 3 4 5 6',
  ],
  ['pad', {}, 'the left stick; A; button X Y B LB RB RT'],
  ['touch', { Digit1: 'KeyJ' }, 'the thumb pad; the round button; number 1 to 6'],
])('prompts for %s with %o', (device, remap, words) => {
  const { fill } = promptsFor({ device, remap });
  expect(fill('{move}; {confirm}; {trigger} {squares} {toString}')).toBe(`${words} {toString}`);
});
