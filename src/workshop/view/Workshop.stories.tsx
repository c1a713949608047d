import type { Meta, StoryObj } from '@storybook/react-vite';
import { useEffect, useMemo, type ReactNode } from 'react';
import { expect, userEvent } from 'storybook/test';
import { WHOLE_SCREEN } from '../../../stories/screens/wholeScreen';
import { takeSeat } from '../../engine/seat';
import { createSession } from '../../engine/session';
import { BROWSER_IMAGES } from '../files/images';
import { createMapStore } from '../files/mapStore';
import { createStorage } from '../files/storage';
import { workshop } from '../model/workshopGame';
import { WorkshopScreen } from './WorkshopScreen';

/** Each story begins with no map, whatever the one before it opened. */
const NO_STORAGE = { get: async () => undefined, set: async () => {}, remove: async () => {} };

/** `live` lets the clock run, so that a map can be played. */
function Workshop({ live = false }: { live?: boolean }): ReactNode {
  const { session, props } = useMemo(() => {
    const started = createSession(workshop, { setup: { opened: null }, seed: 1 });
    const store = createMapStore(BROWSER_IMAGES);
    return {
      session: started,
      props: { ...takeSeat(started, 0), store, storage: createStorage(NO_STORAGE) },
    };
  }, []);
  useEffect(() => {
    const timer = live ? setInterval(() => session.advance(), 1000 / 60) : undefined;
    return () => clearInterval(timer);
  }, [session, live]);
  return <WorkshopScreen {...props} />;
}

export default {
  ...WHOLE_SCREEN,
  id: 'workshop-screens',
  title: 'Screens/Workshop',
  argTypes: { ...WHOLE_SCREEN.argTypes, live: { name: 'Play on' } },
  args: { ...WHOLE_SCREEN.args, live: false },
  component: Workshop,
} satisfies Meta<typeof Workshop>;

type Story = StoryObj<typeof Workshop>;

const PATIENCE = { timeout: 20_000 };
const BARE_MAP = `<map orientation="orthogonal" width="8" height="6" tilewidth="16" tileheight="16"
  backgroundcolor="#1d6b73"></map>`;

function opening(map: string, expected: RegExp): Story {
  return {
    async play({ canvas }) {
      await userEvent.upload(canvas.getByLabelText('Open map'), new File([map], 'yard.tmx'));
      await expect(await canvas.findByText(expected, {}, PATIENCE)).toBeInTheDocument();
    },
  };
}

export const Welcome: Story = { args: { live: true } };
export const Refusal: Story = opening(BARE_MAP.replace('orthogonal', 'isometric'), /isometric/);
export const Notes: Story = opening(BARE_MAP, /No spawn/);

export const ToolsAndOverlay: Story = {
  async play({ canvas }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Try starter' }));
    const tools = await canvas.findByRole('button', { name: 'Tools' }, PATIENCE);
    if (tools.ariaPressed === 'false') await userEvent.click(tools);
    for (const name of ['Tags', 'Cover', 'Collision', 'Sight']) {
      await userEvent.click(canvas.getByRole('button', { name }));
    }
    await expect(canvas.getByRole('img', { name: /^Overlay: tags, cover/ })).toBeInTheDocument();
  },
};

const POUCH_OBJECTS = ['spawn', 'banner', 'lantern', 'lamplighter', 'token'].map(
  (kind, index) => `<object id="${index + 1}" type="${kind}" x="${index * 24 + 8}" y="72"/>`,
);

export const WithAPouch: Story = opening(
  BARE_MAP.replace('</map>', `<objectgroup>${POUCH_OBJECTS.join('')}</objectgroup></map>`),
  /token 5: shape is missing/,
);

export const FromAFriend: Story = {
  async play({ canvas }) {
    const manifest = JSON.stringify({ format: 'hexhand-map', version: 1, map: 'back_yard.tmx' });
    const files = [new File([manifest], 'hexhand-map.json'), new File([BARE_MAP], 'back_yard.tmx')];
    await userEvent.upload(canvas.getByLabelText('Open map'), files);
    await expect(await canvas.findByText('Back yard', {}, PATIENCE)).toBeInTheDocument();
  },
};
