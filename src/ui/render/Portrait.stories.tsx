import type { Meta, StoryObj } from '@storybook/react-vite';
import { Portrait } from './Portrait';

export default {
  title: 'Characters/Portrait',
  component: Portrait,
  render: (args) => (
    <div style={{ position: 'relative', width: 192, height: 192, margin: 'auto' }}>
      <Portrait {...args} />
    </div>
  ),
} satisfies Meta<typeof Portrait>;

type Story = StoryObj<typeof Portrait>;

export const Courier: Story = { args: { costume: 'courier' } };
export const Festival: Story = { args: { costume: 'festival' } };
export const Shadow: Story = { args: { costume: 'shadow' } };
