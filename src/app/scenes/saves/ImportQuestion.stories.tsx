import type { Meta, StoryObj } from '@storybook/react-vite';
import { ImportQuestion } from './ImportQuestion';

export default {
  title: 'Saves/ImportQuestion',
  component: ImportQuestion,
  args: {
    source: 'hexhand-saves-2026-03-14.json',
    rows: [
      { label: 'settings', now: 'Defaults', after: '3 changed' },
      { label: 'best results', now: '2 set', after: 'Kept' },
    ],
    onReplace: () => {},
    onCancel: () => {},
  },
} satisfies Meta<typeof ImportQuestion>;

type Story = StoryObj<typeof ImportQuestion>;

export const SettingsOnly: Story = {};
