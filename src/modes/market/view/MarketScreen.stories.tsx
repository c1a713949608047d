import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactNode } from 'react';
import { fn } from 'storybook/test';
import { SCREEN_PARAMETERS } from '../../../../stories/screens/BothSizes';
import { controlled, type ControlledStory as Story } from '../../../../stories/screens/controlled';
import { pouchIn, type Choices } from '../../../../stories/screens/controls';
import { FULL_STALL, marketFor } from '../../../../tests/support/markets';
import { takeSeat } from '../../../engine/seat';
import { createSession } from '../../../engine/session';
import { gold } from '../../../rules/money';
import { Screen } from '../../../ui/Screen';
import { market } from '..';
import { Gold } from './Gold';
import { MarketScreen } from './MarketScreen';
import { Stall } from './Stall';
import { WarePicture } from './WarePicture';
import { Wares } from './Wares';

/** The table belongs to another mode, so the story's gambler turns the player away. */
function Closed({ send }: { send: (event: { type: 'neverMind' }) => void }): ReactNode {
  return (
    <button type="button" onClick={() => send({ type: 'neverMind' })}>
      Never mind
    </button>
  );
}

const HARBOUR = marketFor();

export default {
  title: 'Market/Stall',
  parameters: { docs: SCREEN_PARAMETERS.docs },
} satisfies Meta;

/** The market after Rin has asked for the wares at these places. */
function marketAfter(orders: number[], changes?: Choices): Story {
  return controlled({
    controls: { hp: 3, costume: 'courier', ...HARBOUR.held.pouch, gold: 13, clues: 0, ...changes },
    prepare(choices) {
      const { hp = 0, clues = 0, costume = HARBOUR.costume } = choices;
      const pouch = pouchIn(choices) ?? HARBOUR.held.pouch;
      const held = { hp, clues, pouch, purse: gold(choices.gold ?? 0) };
      const session = createSession(market, {
        setup: marketFor(held, { costume }),
        seed: FULL_STALL,
      });
      for (const place of orders) session.send(0, { type: 'buy', place });
      return takeSeat(session, 0);
    },
    draw: (seat) => (
      <Screen>
        <MarketScreen {...seat} Gambler={Closed} />
      </Screen>
    ),
  });
}

export const Greeting: Story = marketAfter([]);
export const Bought: Story = marketAfter([1]);
export const TooDear: Story = marketAfter([4]);
export const LittleNeeded: Story = marketAfter([], {
  hp: 5,
  gold: 10,
  rock: 3,
  paper: 3,
  scissors: 3,
});
export const NothingNeeded: Story = marketAfter([0], {
  hp: 5,
  gold: 20,
  rock: 3,
  paper: 3,
  scissors: 3,
  clues: 2,
});

const OPENED = createSession(market, { setup: HARBOUR, seed: FULL_STALL }).view(0);

export const PictureAlone: StoryObj = {
  parameters: { stage: 480 },
  render: () => <Stall market={OPENED} mood="pleased" />,
};
export const WaresAlone: StoryObj = {
  render: () => (
    <div style={{ width: 592, paddingTop: 24 }}>
      <Wares market={OPENED} picked={1} onPick={fn()} onBuy={fn()} />
    </div>
  ),
};
export const OneWare: StoryObj = {
  render: () => (
    <p style={{ width: 90 }}>
      <WarePicture ware={{ kind: 'tea', price: gold(8) }} isSold={false} /> <Gold coins={gold(8)} />
    </p>
  ),
};
