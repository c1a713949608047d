import { renderHook } from '@testing-library/react';
import { expect, test } from 'vitest';
import { createStore } from '../../engine/store';
import { drawOnce, useDraw } from './live';

function watch() {
  const [view, drawn] = [createStore(0), []];
  renderHook(() => useDraw(view, (now) => void drawn.push(now)));
  return { view, drawn };
}

test('several ticks in one frame are drawn once, as they end', () => {
  const { view, drawn } = watch();
  drawOnce(() => [1, 2, 3].forEach(view.set));
  view.set(4);
  expect(drawn).toEqual([0, 3, 4]);
});

test('drawing goes on after a tick that throws', () => {
  const { view, drawn } = watch();
  expect(() => drawOnce(() => JSON.parse('{'))).toThrow(SyntaxError);
  view.set(1);
  expect(drawn).toEqual([0, 1]);
});
