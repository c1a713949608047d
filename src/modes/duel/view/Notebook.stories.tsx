import type { Meta, StoryObj } from '@storybook/react-vite';
import { garden } from '../levels/garden';
import { harbour } from '../levels/harbour';
import { tower } from '../levels/tower';
import { Notebook } from './Notebook';

export default {
  title: 'Duel/Notebook',
  component: Notebook,
  args: { level: harbour, clues: 2 },
} satisfies Meta<typeof Notebook>;

type Story = StoryObj<typeof Notebook>;

export const NoClues: Story = { args: { clues: 0 } };
export const OneClue: Story = { args: { clues: 1 } };
export const BothClues: Story = {};
export const Crane: Story = { args: { level: garden } };
export const Ogre: Story = { args: { level: tower } };
