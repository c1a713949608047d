import { expect, test } from 'vitest';
import { tiledMap, tileLayer, TILESET } from '../../../tests/support/sketch';
import { readMap } from './readMap';

const read = (change) => readMap('test.tmj', { ...tiledMap(['....']), ...change }, TILESET);

test('the topmost non-zero tag counts, and any solid layer blocks', () => {
  const { ground } = read({ layers: [tileLayer('"**#'), tileLayer('*.7.')] });
  expect([0, 1, 2].map((x) => ground.tagAt(x, 0))).toEqual([2, 2, 7]);
  expect([-1, 0, 3, 4].map((x) => ground.isSolid(x, 0))).toEqual([true, false, true, true]);
});

test.each([
  [{ orientation: 'isometric' }, 'test.tmj: orientation'],
  [{ layers: [tileLayer('..')] }, 'layer "ground" is not 4x1'],
  [{ layers: [{ ...tileLayer(''), data: [1, 1, 1, 0x8000_0007] }] }, 'tile 7 at 3, 0'],
])('%j is refused by name', (change, message) => {
  expect(() => read(change)).toThrow(message);
});
