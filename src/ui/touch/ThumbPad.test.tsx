import { fireEvent, render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { ThumbPad } from './ThumbPad';

const LEFT = { clientX: 10, clientY: 50 };
const UP = { clientX: 50, clientY: 10 };

function pad() {
  const held = new Set();
  const { unmount } = render(
    <ThumbPad onPress={(way) => held.add(way)} onRelease={(way) => held.delete(way)} />,
  );
  const element = screen.getByRole('group');
  element.getBoundingClientRect = () => new DOMRect(0, 0, 100, 100);
  const down = (pointerId, point) => fireEvent.pointerDown(element, { pointerId, ...point });
  return { held: () => [...held], down, unmount };
}

test.each([UP, LEFT])('a second finger comes and goes without stopping the first (%o)', (point) => {
  const { held, down } = pad();
  down(1, LEFT);
  down(2, point);
  fireEvent.pointerUp(window, { pointerId: 2 });
  expect(held()).toEqual(['left']);
  fireEvent.pointerCancel(window, { pointerId: 1 });
  expect(held()).toEqual([]);
});

test('a touch makes no click, which would land on whatever the step has opened', () => {
  pad();
  const wasAllowed = fireEvent.touchStart(screen.getByRole('button', { name: 'Move up' }));
  expect(wasAllowed).toBe(false);
});

test('a thumb slides from one direction to another', () => {
  const { held, down } = pad();
  down(1, LEFT);
  fireEvent.pointerMove(window, { pointerId: 1, ...UP });
  expect(held()).toEqual(['up']);
});

test.each([
  ['the window loses focus', () => fireEvent.blur(window)],
  ['the pad goes away', ({ unmount }) => unmount()],
])('it lets go when %s', (_, happen) => {
  const thumb = pad();
  thumb.down(1, LEFT);
  happen(thumb);
  expect(thumb.held()).toEqual([]);
});
