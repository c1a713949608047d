import { expect, onTestFinished, test, vi } from 'vitest';
import { fakePads } from '../../tests/support/pads';
import { listenToGamepads } from './gamepad';

function listen() {
  const heard = [];
  const life = new AbortController();
  onTestFinished(() => life.abort());
  const note = (sign) => (command, device) => heard.push(`${device} ${sign}${command}`);
  listenToGamepads({ press: note('+'), release: note('-') }, life.signal);
  return heard;
}

test('a drifting stick does nothing, and a wavering one does not chatter', () => {
  const pads = fakePads();
  const heard = listen();
  const pad = pads.plugIn();
  pad.tilt(0.15, -0.15);
  expect(heard).toEqual([]);
  for (const x of [0.55, 0.45, 0.55, 0.1]) pad.tilt(x, 0);
  expect(heard).toEqual(['pad-1 +right', 'pad-1 -right']);
});

test('an axis that rests at one end, on a device of unknown layout, steers nothing', () => {
  const pads = fakePads();
  const heard = listen();
  const wheel = pads.plugIn({ mapping: '', axes: [0, -1] });
  wheel.tilt(1, -1);
  expect(heard).toEqual(['pad-1 +right']);
});

test('a pad that was plugged in before the page loaded is heard', () => {
  const pad = fakePads().plugIn();
  const heard = listen();
  pad.hold(0);
  expect(heard).toEqual(['pad-1 +confirm']);
});

test('unplugging releases what was held, and ends the polling', () => {
  const pads = fakePads();
  const heard = listen();
  expect(pads.framesWanted()).toBe(0);
  const pad = pads.plugIn();
  pad.hold(14);
  pad.hold(14);
  pad.unplug();
  expect(heard).toEqual(['pad-1 +left', 'pad-1 -left']);
  expect(pads.framesWanted()).toBe(0);
});

test('a page that may not read pads plays without them', () => {
  vi.stubGlobal('navigator', {
    getGamepads() {
      throw new DOMException('Forbidden', 'SecurityError');
    },
  });
  expect(listen()).toEqual([]);
});
