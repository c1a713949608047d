import { fireEvent, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { openApp } from '../support/app';
import { linesOf } from './frozen';

const replays = linesOf('released-37b2e99/replays.jsonl').map((line) => JSON.parse(line));

test.each(replays)('the $mode replay of seed $seed ends with "$outcome"', async (replay) => {
  const viewer = await openApp(`#/replay/${replay.code}`);
  expect(viewer.main().scene).toBe('replay');
  await screen.findByText(new RegExp(`: ${replay.outcome}( \\(|$)`), {}, { timeout: 100_000 });

  const slider = screen.getByRole('slider');
  fireEvent.change(slider, { target: { value: slider.max } });
  expect(viewer.main().phase).toBe('over');
  expect(screen.queryByRole('alert')).toBeNull();
});
