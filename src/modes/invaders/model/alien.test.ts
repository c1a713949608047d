import { expect, test } from 'vitest';
import { formRack, lowestEdgeOf, march, withoutAlien } from './alien';
import { FIELD } from './field';
import { ARCADE, WORTH } from './tuning';

const moved = (before, after) => after.aliens.filter((alien) => !before.aliens.includes(alien));

test('the rack is 5 by 11, worth 30, 20, 20, 10 and 10 from the top', () => {
  const { aliens } = formRack(ARCADE, 1);
  const column = aliens.filter((alien) => alien.column === 0).sort((a, b) => a.y - b.y);
  expect(aliens).toHaveLength(55);
  expect(column.map(({ kind }) => WORTH[kind])).toEqual([30, 20, 20, 10, 10]);
});

test('later waves start lower', () => {
  expect(lowestEdgeOf(formRack(ARCADE, 2))).toBeGreaterThan(lowestEdgeOf(formRack(ARCADE, 1)));
});

test('one alien moves a tick, and a death costs nobody else a turn', () => {
  let rack = formRack(ARCADE, 1);
  const order = [];
  for (let tick = 0; tick < 56; tick += 1) {
    if (tick === 10) rack = withoutAlien(withoutAlien(rack, rack.aliens[20]), rack.aliens[3]);
    const next = march(rack, ARCADE);
    order.push(...moved(rack, next).map(({ id }) => id));
    rack = next;
  }
  expect(order).toEqual([...[...Array(55).keys()].filter((id) => id !== 20), 0, 1]);
});

test('at an edge the rack drops and turns, and never leaves the sky', () => {
  let rack = formRack(ARCADE, 1);
  const top = lowestEdgeOf(rack);
  while (rack.stride > 0) rack = march(rack, ARCADE);
  expect(lowestEdgeOf(rack)).toBe(top + ARCADE.rack.drop);
  for (let tick = 0; tick < 5000; tick += 1) {
    rack = march(rack, ARCADE);
    const places = rack.aliens.map(({ x }) => x);
    expect([Math.min(...places) > FIELD.left, Math.max(...places) < FIELD.right]).toEqual([
      true,
      true,
    ]);
  }
});
