import { act, render, screen } from '@testing-library/react';
import { use } from 'react';
import { expect, test } from 'vitest';
import { run } from '../../../../tests/support/run';
import { OUTFIT, sketchDistrict, sneak } from '../../../../tests/support/sketch';
import { createClock } from '../../../engine/clock';
import { FADE_TICKS } from '../../../hud/model/hudMachine';
import { HostContext } from '../../../ui/host';
import { errand } from '../game';
import { SPEECH_TICKS } from '../model/sneakMachine';
import { SneakScreen } from './SneakScreen';

const Gambler = () => <p>Table</p>;

/** Shows a game. `until` steps the game and the HUD's clock together, and counts the ticks. */
function show(game) {
  const clock = createClock();
  function Host({ seat }) {
    return (
      <HostContext value={{ ...use(HostContext), clock }}>
        <SneakScreen {...seat} Gambler={Gambler} />
      </HostContext>
    );
  }
  const { rerender } = render(<Host seat={game.seat()} />);
  function until(done) {
    let ticks = 0;
    for (; !done() && ticks < 5000; ticks += 1) {
      act(() => {
        clock.advance();
        game.advance();
      });
    }
    expect(done()).toBe(true);
    return ticks;
  }
  const send = (event) => act(() => void game.send(event));
  return { until, send, swap: (other) => rerender(<Host seat={other.seat()} />) };
}

const meter = () => screen.getByRole('meter', { hidden: true });
const hud = () => ({
  hp: Number(meter().getAttribute('aria-valuenow')),
  flash: meter().querySelector('[data-flash]')?.dataset.flash,
  isHidden: meter().parentElement.getAttribute('aria-hidden') === 'true',
});
const RIGHT = { type: 'press', direction: 'right' };

test('tea flashes the HUD as a gain', () => {
  const game = sneak(['@t.X'], {}, { health: { hp: 4, dead: false } });
  const { until, send } = show(game);
  send(RIGHT);
  until(() => game.state().pickups.length === 0);
  expect(hud()).toMatchObject({ hp: 5, flash: 'gain' });
});

test('the fatal hit flashes as a loss, and the next attempt has a fresh HUD', () => {
  const game = sneak(['X@.G'], { guard: { facing: 'left' } }, { health: { hp: 1, dead: false } });
  const { until, send } = show(game);
  until(() => game.state().health.dead);
  expect(hud()).toMatchObject({ hp: 0, flash: 'loss' });
  until(() => game.view().phase === 'over');
  send({ type: 'start', district: 0 });
  expect(screen.queryByRole('meter')).toBeNull();
  until(() => game.view().phase === 'sneaking');
  expect(hud()).toMatchObject({ hp: 1, flash: undefined });
});

test('the HUD goes on fading out behind the gambler', () => {
  const game = sneak(['@!X'], { trigger: { script: 'hud hide\ngambler' } });
  const { until, send } = show(game);
  send(RIGHT);
  until(() => screen.queryByText('Table') !== null);
  expect(until(() => hud().isHidden)).toBe(FADE_TICKS);
});

test('the HUD fades out for the opening lines, and in again when they end', async () => {
  const opening = [{ speaker: 'Fox', line: 'One' }];
  const setup = { districts: [sketchDistrict(['@.X'])], outfit: OUTFIT, opening };
  const game = run(errand, { setup, seed: 0 });
  const { until } = show(game);
  expect(until(() => hud().isHidden)).toBe(FADE_TICKS);
  expect(until(() => !hud().isHidden)).toBe(SPEECH_TICKS - FADE_TICKS);
  until(() => game.view().run.tick === FADE_TICKS);
  await expect.poll(() => meter().parentElement.style.opacity).toBe('1');
});

test('the screen follows a view that is swapped for another', () => {
  const { swap } = show(sneak(['@.X']));
  const other = sneak(['?@X'], {}, { health: { hp: 2, dead: false } });
  other.send({ type: 'talk' });
  swap(other);
  expect(screen.getByText('Table')).toBeInTheDocument();
  expect(hud()).toMatchObject({ hp: 2, flash: undefined });
});
