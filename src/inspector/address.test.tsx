import { expect, onTestFinished, test } from 'vitest';
import { asksForPause, showInAddress } from './address';

test.each([
  ['?inspect', false, ''],
  ['?Inspect=Paused&from=chat', true, '?from=chat'],
  ['?from=chat&amp;inspect=paused', true, '?from=chat'],
  ['?from=chat?inspect=paused', true, '?from=chat'],
  ['?inspector=1&inspect', false, '?inspector=1'],
])('%s is read, and closing leaves only the other options', (search, isPaused, left) => {
  onTestFinished(() => window.history.replaceState(null, '', '/'));
  window.history.replaceState(null, '', `/${search}#/duel`);
  expect(asksForPause()).toBe(isPaused);
  showInAddress('closed');
  expect(window.location.search + window.location.hash).toBe(`${left}#/duel`);
});
