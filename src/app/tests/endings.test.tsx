import { act } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { openApp } from '../../../tests/support/app';
import { ENDINGS } from '../../../tests/support/endings';
import { keepPressing } from '../../../tests/support/keepPressing';
import { follow, prepare } from '../../../tests/support/latePresses';
import { fakePads } from '../../../tests/support/pads';
import { ignoreMovement } from '../../../tests/support/unstyled';
import { ROUTE } from '../../adventure/model/route';
import { BINDINGS } from '../../input/bindings';
import { MODES } from '../modes';

test('every game and every beat has an entry in the table of endings', () => {
  const beats = [...ROUTE.flatMap((leg) => leg.beats), 'fallen', 'dawn'];
  // The end of a duel for two is its room's to show.
  const local = Object.keys(MODES).filter((mode) => mode !== 'versus');
  const wanted = local.flatMap((mode) =>
    mode === 'adventure' ? beats.map((beat) => `${mode} ${beat}`) : mode,
  );
  const listed = Object.keys(ENDINGS).map((name) => name.split(':')[0]);
  expect(new Set(listed)).toEqual(new Set(wanted));
});

async function render(action) {
  await act(async () => action());
  await act(() => vi.dynamicImportSettled());
}

const PLAY_BINDINGS = BINDINGS.filter(({ command }) => command !== 'pause' && command !== 'mute');
// The workshop needs a browser to open a map, so a browser test covers its ending.
const HEADLESS = Object.keys(ENDINGS).filter((name) => !ENDINGS[name].opensWith);

test.each(HEADLESS)('%s stays on screen under every key and pad button', async (name) => {
  ignoreMovement();
  const pads = fakePads();
  const { app, user } = await openApp(undefined, prepare(name));
  const pad = pads.plugIn();
  const pressOf = ({ layout, defaultInput: input }, gap) => ({
    name: input,
    gap,
    press: () => (layout === 'pad' ? pad.tap(input.slice(6)) : user.keyboard(`[${input}]`)),
  });
  // Each key ten times a second, and then each confirm key by itself twice a second.
  const confirms = PLAY_BINDINGS.filter(({ command }) => command === 'confirm');
  const presses = [
    ...PLAY_BINDINGS.map((binding) => pressOf(binding, 6)),
    ...confirms.flatMap((binding) => Array(3).fill(pressOf(binding, 30))),
  ];

  const ending = follow(name, app, render);
  await ending.reachPlay();
  await ending.reachEnding();
  if (!(await keepPressing(ending, presses))) return;
  await ending.stopPressing();
  await user.keyboard('{Enter}');
  expect(await ending.hasGoneOn()).toBe(true);
});
