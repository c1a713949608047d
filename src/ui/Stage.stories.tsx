import type { Meta, StoryObj } from '@storybook/react-vite';
import { Stage } from './Stage';

export default {
  title: 'Scenery/Stage',
  component: Stage,
  parameters: { stage: 480 },
} satisfies Meta<typeof Stage>;

type Story = StoryObj<typeof Stage>;

export const Town: Story = { args: { background: 'town' } };
export const Harbour: Story = { args: { background: 'harbour' } };
export const Garden: Story = { args: { background: 'garden' } };
export const Tower: Story = { args: { background: 'tower' } };
export const Den: Story = { args: { background: 'den' } };
export const Dawn: Story = { args: { background: 'dawn' } };
