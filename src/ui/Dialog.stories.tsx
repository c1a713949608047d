import type { Meta, StoryObj } from '@storybook/react-vite';
import { Dialog } from './Dialog';

export default {
  title: 'Signs/Dialog',
  component: Dialog,
  parameters: { stage: 300 },
  args: { title: 'Paused' },
} satisfies Meta<typeof Dialog>;

type Story = StoryObj<typeof Dialog>;

export const WithText: Story = { args: { children: <p>Every timer is frozen.</p> } };
