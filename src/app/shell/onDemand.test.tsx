import { render, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { openApp } from '../../../tests/support/app';
import { AppContext } from '../appContext';
import { onDemand } from './onDemand';

test('a page that cannot be downloaded is explained, and gives way to the title', async () => {
  vi.spyOn(navigator, 'onLine', 'get').mockReturnValue(false);
  const game = await openApp('#/options');
  const Page = onDemand(() => Promise.reject(new Error('gone')));
  render(
    <AppContext value={game.app}>
      <Page />
    </AppContext>,
  );
  expect(await screen.findByRole('alert')).toHaveTextContent('could not be downloaded');
  await game.curtain();
  expect(game.main().scene).toBe('title');
});
