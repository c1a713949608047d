import type { Meta, StoryObj } from '@storybook/react-vite';
import { RivalPouch } from './RivalPouch';

export default {
  title: 'Signs/Pouch of the rival',
  component: RivalPouch,
} satisfies Meta<typeof RivalPouch>;

export const Fox: StoryObj<typeof RivalPouch> = {
  args: { pouch: { rock: 3, paper: 2, scissors: 1 }, owner: 'fox' },
};
