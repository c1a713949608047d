import type { Meta, StoryObj } from '@storybook/react-vite';
import { Panel } from './Panel';

export default {
  title: 'Signs/Panel',
  component: Panel,
  args: { title: 'Credits' },
} satisfies Meta<typeof Panel>;

type Story = StoryObj<typeof Panel>;

export const WithText: Story = { args: { children: <p>Type: Fredoka.</p> } };
