import type { Meta, StoryObj } from '@storybook/react-vite';
import { PouchRow } from './PouchRow';

export default { title: 'Signs/Pouch', component: PouchRow } satisfies Meta<typeof PouchRow>;

type Story = StoryObj<typeof PouchRow>;

export const Hers: Story = { args: { pouch: { rock: 2, paper: 2, scissors: 2 } } };
export const OutOfScissors: Story = { args: { pouch: { rock: 2, paper: 1, scissors: 0 } } };
