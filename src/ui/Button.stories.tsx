import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { Icon } from './Icon';
import { Button } from './Button';

export default {
  title: 'Controls/Button',
  component: Button,
  args: { children: 'Start', onPress: fn() },
} satisfies Meta<typeof Button>;

type Story = StoryObj<typeof Button>;

export const Primary: Story = { args: { look: 'primary' } };
export const WithNote: Story = { args: { look: 'primary', note: 'Three quick duels' } };
export const Plain: Story = {};
export const Resting: Story = { args: { resting: true } };
export const Round: Story = {
  args: { look: 'round', label: 'Pause', children: <Icon name="pause" /> },
};
