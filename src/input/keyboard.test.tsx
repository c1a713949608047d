import { fireEvent, render, screen } from '@testing-library/react';
import { expect, onTestFinished, test } from 'vitest';
import { createCommandBus } from './commands';
import { listenToKeyboard } from './keyboard';

function listen() {
  const heard = [];
  const life = new AbortController();
  onTestFinished(() => life.abort());
  const bus = createCommandBus();
  bus.listen({
    press: (name) => heard.push(`+${name}`) && name !== 'chat',
    release: (name) => heard.push(`-${name}`),
  });
  listenToKeyboard(bus, life.signal);
  return heard;
}
/** Returns whether the browser may still act on the key. */
const down = (init, target = document.body) => fireEvent.keyDown(target, init);

test('keys go by position, whatever they type', () => {
  const heard = listen();
  down({ code: 'Digit1', key: '&' });
  down({ code: 'Numpad1', key: 'End' });
  down({ code: 'KeyW', key: 'z' });
  expect(heard).toEqual(['+slot1', '+slot1', '+up']);
});

test('browser shortcuts and unbound keys are left alone', () => {
  const heard = listen();
  for (const init of [
    { code: 'Digit1', ctrlKey: true },
    { code: 'ArrowLeft', altKey: true },
    { code: 'KeyS', metaKey: true },
    { code: 'F5' },
    { code: 'Tab' },
  ]) {
    expect(down(init)).toBe(true);
  }
  expect(heard).toEqual([]);
});

test('a slash goes by what it types, and is left to the browser where nothing uses it', () => {
  const heard = listen();
  expect(down({ code: 'Digit7', key: '/', shiftKey: true })).toBe(true);
  expect(heard).toEqual(['+chat']);
});

test('a command is released with its last key, or when the window loses focus', () => {
  const heard = listen();
  down({ code: 'KeyA' });
  down({ code: 'ArrowLeft' });
  fireEvent.keyUp(window, { code: 'KeyA' });
  expect(heard).not.toContain('-left');
  fireEvent.blur(window);
  expect(heard.at(-1)).toBe('-left');
});

test('a focused control keeps its own keys, but a held Enter clicks only once', () => {
  const heard = listen();
  render(
    <>
      <input type="range" />
      <button type="button">Go</button>
    </>,
  );
  const enter = { code: 'Enter', key: 'Enter' };
  expect(down({ code: 'ArrowRight', key: 'ArrowRight' }, screen.getByRole('slider'))).toBe(true);
  expect(down(enter, screen.getByRole('button'))).toBe(true);
  expect(down({ ...enter, repeat: true }, screen.getByRole('button'))).toBe(false);
  expect(heard).toEqual([]);
});
