import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { RoomOptions } from './RoomOptions';

export default {
  title: 'Race/Room options',
  component: RoomOptions,
  args: { options: { range: 'far', bots: ['nobody', 'sharp'] }, people: 2 },
  decorators: (Story) => (
    <div style={{ width: 300 }}>
      <Story />
    </div>
  ),
} satisfies Meta<typeof RoomOptions>;

type Story = StoryObj<typeof RoomOptions>;

export const Host: Story = { args: { onChange: fn() } };
export const Guest: Story = {};
