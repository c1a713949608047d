import type { Meta, StoryObj } from '@storybook/react-vite';
import { FileButton } from './FileButton';

export default {
  title: 'Controls/FileButton',
  component: FileButton,
  args: { children: 'Import', onChoose: () => {} },
} satisfies Meta<typeof FileButton>;

type Story = StoryObj<typeof FileButton>;

export const Plain: Story = {};
