import type { Meta, StoryObj } from '@storybook/react-vite';
import { Panel } from './Panel';
import { Screen } from './Screen';
import { Stage } from './Stage';

const deck = <Panel title="The deck">It lies over the picture, or below it on a phone.</Panel>;

export default {
  title: 'Scenery/Screen',
  component: Screen,
  args: { children: <Stage background="town" deck={deck} /> },
  parameters: { layout: 'fullscreen' },
  // It would cover the page of docs.
  tags: ['!autodocs'],
} satisfies Meta<typeof Screen>;

type Story = StoryObj<typeof Screen>;

export const Wide: Story = {};
export const Upright: Story = { globals: { viewport: { value: 'phone' } } };
