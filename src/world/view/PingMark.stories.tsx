import type { Meta, StoryObj } from '@storybook/react-vite';
import { Again } from '../../../stories/Again';
import { PingMark } from './PingMark';

export default {
  title: 'Signs/Ping',
  component: PingMark,
  parameters: { stage: 240 },
  decorators: [
    (Story) => (
      <div style={{ position: 'absolute', top: '50%', left: '50%' }}>
        <Story />
      </div>
    ),
    Again,
  ],
} satisfies Meta<typeof PingMark>;

type Story = StoryObj<typeof PingMark>;

export const Warmer: Story = { args: { warmth: 'warmer' } };
export const First: Story = { args: { warmth: 'warmer', isFirst: true } };
export const Colder: Story = { args: { warmth: 'colder' } };
export const NoChange: Story = { args: { warmth: 'same' } };
