import type { Meta, StoryObj } from '@storybook/react-vite';
import { CopyField } from './CopyField';

export default {
  title: 'Controls/CopyField',
  component: CopyField,
  args: { label: 'Link', text: 'https://example.com/#/adventure?seed=7' },
} satisfies Meta<typeof CopyField>;

export const Selected: StoryObj<typeof CopyField> = {};
