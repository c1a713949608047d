import type { Meta, StoryObj } from '@storybook/react-vite';
import { FaceOff } from './FaceOff';

export default {
  title: 'Characters/Face-off',
  component: FaceOff,
  parameters: { stage: 480 },
  args: { opponent: 'fox' },
} satisfies Meta<typeof FaceOff>;

type Story = StoryObj<typeof FaceOff>;

export const Shaking: Story = { args: { stance: 'shake' } };
export const Thrown: Story = {
  args: { stance: { player: 'scissors', opponent: 'paper' }, outcome: 'win' },
};
export const Lost: Story = { args: { opponent: 'ogre', stance: 'lost' } };
export const FestivalCostume: Story = { args: { stance: 'idle', costume: 'festival' } };
export const ShadowCostume: Story = { args: { stance: 'won', costume: 'shadow' } };
