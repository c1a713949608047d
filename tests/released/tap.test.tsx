import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { openApp } from '../support/app';
import { memoryStorage } from '../support/memoryStore';
import { MODE_NAMES, MODES } from '../../src/app/modes';

MODES.tap = {
  title: 'Tap',
  pitch: 'Tap and rest',
  describeBest: ({ tap }) => (tap ? `${tap} taps` : undefined),
  load: () => import('../support/tap/tapLauncher'),
};
MODE_NAMES.push('tap');

test('one entry gives a mode its route, sound, pause, resume and place in the Arcade', async () => {
  const storage = memoryStorage();
  const first = await openApp('#/arcade', storage.tab());
  expect(screen.getByRole('button', { name: 'Tap' })).toHaveAccessibleDescription('Tap and rest');
  await first.click('Tap');
  await first.curtain();
  expect([window.location.hash, first.main().scene]).toEqual(['#/tap', 'tap']);
  await first.click('Tap');
  await first.click('Tap');
  expect(first.sounds).toContain('coin');

  await first.user.keyboard('{Escape}');
  first.tick(100);
  expect(first.main().phase).toBe('paused');
  await first.user.keyboard('{Escape}');
  expect(first.main().phase).toBe('playing');
  first.close();

  const reloaded = await openApp(undefined, storage.tab());
  expect(screen.getByText('2 so far, best 2')).toBeInTheDocument();
  reloaded.tick(60);
  await reloaded.curtain();
  expect(screen.getByRole('button', { name: 'Tap Best: 2 taps' })).toBeInTheDocument();
});
