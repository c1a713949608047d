import { act, fireEvent, render, screen } from '@testing-library/react';
import { StrictMode } from 'react';
import { expect, test, vi } from 'vitest';
import { openApp } from '../../../tests/support/app';
import { memoryStorage } from '../../../tests/support/memoryStore';
import { HostContext, useMusic } from '../../ui/host';

function Asks({ tune, children = null }) {
  useMusic(tune);
  return children;
}

/** Shows one tree after another beside the title, and lists the tunes that took over from its own. */
async function tunesFor(...trees) {
  const { app, music } = await openApp('#/');
  const before = music.length;
  const { rerender } = render(null);
  for (const tree of trees) {
    await act(async () =>
      rerender(
        <StrictMode>
          <HostContext value={app}>{tree}</HostContext>
        </StrictMode>,
      ),
    );
  }
  return music.slice(before).map(({ tune }) => tune);
}

const nested = (outer, inner) => (
  <Asks tune={outer}>
    <Asks tune={inner} />
  </Asks>
);

test('a tune plays while its view is mounted, and a view that replaces it carries on', async () => {
  const views = [<Asks key="one" tune="tower" />, <Asks key="other" tune="tower" />, null];
  expect(await tunesFor(...views)).toEqual(['tower', 'title']);
});

test('the innermost view wins, even when its parent changes tune later', async () => {
  const views = [nested('harbour', 'tower'), nested('garden', 'tower'), nested('garden', 'dawn')];
  expect(await tunesFor(...views, <Asks tune="garden" />)).toEqual(['tower', 'dawn', 'garden']);
});

test('a child with the same tune, or with none, leaves its parent playing', async () => {
  const alone = <Asks tune="garden" />;
  const views = [alone, nested('garden', 'garden'), alone, nested('garden', null)];
  expect(await tunesFor(...views)).toEqual(['garden']);
});

test('a host without music is left alone', () => {
  expect(() => render(<Asks tune="dawn" />)).not.toThrow();
});

test.each([
  ['#/', 'title'],
  ['#/arcade', 'title'],
  ['#/reader', 'tower'],
  ['#/duel', 'harbour'],
  ['#/sneak', 'harbour'],
])('%s asks for %s', async (hash, tune) => {
  const { music } = await openApp(hash);
  expect(music.at(-1)).toEqual({ tune, volume: 0.5, paused: false });
});

test('music obeys mute and pause, and stays quiet on the way out of a paused game', async () => {
  const game = await openApp('#/duel');
  game.music.length = 0;
  await game.user.keyboard('mm{Escape}{Escape}{Escape}');
  await game.click('Back to title');
  expect(game.music.map(({ volume, paused }) => (paused ? 'paused' : volume))).toEqual([
    0,
    0.5,
    'paused',
    0.5,
    'paused',
  ]);
  await game.curtain();
  expect(game.music.at(-1)).toEqual({ tune: 'title', volume: 0.5, paused: false });
});

test('the ending plays the dawn, but not in a hidden tab', async () => {
  const game = await openApp('#/');
  act(() => game.app.go({ name: 'ending', tally: { win: 6, draw: 0, loss: 0 } }));
  await game.curtain();
  const isHidden = vi.spyOn(document, 'hidden', 'get');
  for (const hidden of [true, false]) {
    isHidden.mockReturnValue(hidden);
    fireEvent(document, new Event('visibilitychange'));
    expect(game.music.at(-1)).toMatchObject({ tune: 'dawn', paused: hidden });
  }
});

test('the music volume is heard as it is set, and remembered', async () => {
  const storage = memoryStorage();
  const options = await openApp('#/options', storage.tab());
  fireEvent.change(screen.getByRole('slider', { name: 'Music volume' }), { target: { value: 20 } });
  expect(options.music.at(-1)).toEqual({ tune: 'title', volume: 0.2, paused: false });
  options.close();
  expect((await openApp('#/duel', storage.tab())).music.at(-1).volume).toBe(0.2);
});
