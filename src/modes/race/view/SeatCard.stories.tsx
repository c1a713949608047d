import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { SeatCard } from './SeatCard';

export default {
  title: 'Race/Seat',
  component: SeatCard,
  args: { onRename: fn(), onCycle: fn(), device: null, isOwn: false },
  decorators: (Story) => (
    <ul style={{ display: 'grid', width: 150, height: 220 }}>
      <Story />
    </ul>
  ),
} satisfies Meta<typeof SeatCard>;

type Story = StoryObj<typeof SeatCard>;

export const You: Story = { args: { seat: 0, name: 'Rin', by: 'person', isOwn: true } };
export const OnAPad: Story = { args: { seat: 1, name: 'Fox', by: 'person', device: 'pad-0' } };
export const Bot: Story = { args: { seat: 2, name: 'Crane', by: 'sharp' } };
export const Free: Story = { args: { seat: 3, name: 'Ogre', by: 'nobody' } };
