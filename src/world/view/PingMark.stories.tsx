import type { Meta, StoryObj } from '@storybook/react-vite';
import { PingMark } from './PingMark';

export default {
  title: 'Signs/Ping',
  component: PingMark,
  decorators: (Story) => (
    <div style={{ position: 'absolute', top: '50%', left: '50%' }}>
      <Story />
    </div>
  ),
} satisfies Meta<typeof PingMark>;

type Story = StoryObj<typeof PingMark>;

export const Warmer: Story = { args: { warmth: 'warmer' } };
export const Colder: Story = { args: { warmth: 'colder' } };
export const NoChange: Story = { args: { warmth: 'same' } };
