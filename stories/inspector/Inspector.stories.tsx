import type { Meta } from '@storybook/react-vite';
import { expect, waitFor, within } from 'storybook/test';
import type { SneakEvent, SneakView } from '../../src/modes/sneak';
import { moment, type Moment } from '../screens/moment';
import { walkTowards } from '../screens/moves';
import { game, LATER } from '../screens/starts';

export default {
  title: 'Inspector/Beside the game',
  // Each story takes the whole window and its keys, so they cannot share a page.
  tags: ['!autodocs'],
  parameters: { layout: 'fullscreen' },
  globals: { inspector: 'on' },
} satisfies Meta;

/** The worker that lays out a chart takes a while to start on a busy machine. */
const PATIENCE = { timeout: 60_000 };

function playing(story: Moment): Moment {
  return { ...story, args: { ...story.args, running: true } };
}

export const Duel: Moment = {
  ...playing(moment(game('duel', { seed: 7, ...LATER }))),
  tags: ['!test'],
};

export const Adventure: Moment = {
  ...playing(moment(game('adventure', { seed: 1, ...LATER }))),
  tags: ['!test'],
};

export const Menus: Moment = { ...playing(moment({ name: 'title' })), tags: ['!test'] };

export const PausedAtAnAlarm: Moment = {
  ...moment<SneakView, SneakEvent>(game('sneak', LATER), ({ send, until }) => {
    send({ type: 'start', district: 0 });
    until(
      ({ run }) => run.alarms > 0,
      ({ run }) => walkTowards(run, run.district.exit).forEach((event) => send(event)),
    );
  }),
  async play({ canvasElement }) {
    const panel = await waitFor(() => {
      const shown = canvasElement.querySelector('[data-inspector]')?.shadowRoot?.firstChild;
      if (!(shown instanceof HTMLElement)) throw new Error('The inspector has not opened');
      return within(shown);
    }, PATIENCE);
    await panel.findByRole('img', { name: 'Chart of sneak, in district.sneaking' }, PATIENCE);
    await expect(panel.getByText(/^Tick \d+, paused$/)).toBeVisible();
    await expect(panel.getByRole('group', { name: 'Guards' })).toHaveTextContent('gloating');
  },
};
