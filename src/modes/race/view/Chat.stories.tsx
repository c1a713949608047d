import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { Chat } from './Chat';

export default {
  title: 'Race/Chat',
  component: Chat,
  args: {
    here: () => ({ x: 3, y: -4 }),
    onSend: fn(),
    log: [
      { id: 1, kind: 'chat', text: 'Hello, everyone, from Rin!' },
      { id: 2, kind: 'moves', text: '20 moves. Fox is at 3, -4.' },
      { id: 3, kind: 'error', text: '/watch needs two numbers, x and z, as in /watch 3 -4.' },
      { id: 4, kind: 'news', text: 'Rin found the spot and wins the round!' },
    ],
  },
  decorators: (Story) => (
    <div style={{ paddingTop: 280 }}>
      <Story />
    </div>
  ),
} satisfies Meta<typeof Chat>;

type Story = StoryObj<typeof Chat>;

export const Closed: Story = {};
export const Completing: Story = {
  play: ({ canvas, userEvent }) => userEvent.type(canvas.getByRole('textbox'), '/h'),
};
