import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { Chat } from './Chat';

export default {
  title: 'Controls/Chat',
  component: Chat,
  args: {
    onSend: fn(),
    log: [
      { id: 1, kind: 'chat', text: 'Hello, everyone, from Rin!' },
      { id: 2, kind: 'moves', text: '20 moves. Fox is 6 blocks from the flag.' },
      { id: 3, kind: 'error', text: '/watch needs two numbers, x and z, as in /watch 3 -4.' },
      { id: 4, kind: 'news', text: 'Rin found the spot and wins the round!' },
    ],
  },
  decorators: (Story, { args }) => (
    <div
      style={
        args.look === 'box'
          ? { width: 300, height: 240 }
          : { display: 'flex', justifyContent: 'center', width: 640, paddingTop: 280 }
      }
    >
      <Story />
    </div>
  ),
} satisfies Meta<typeof Chat>;

type Story = StoryObj<typeof Chat>;

export const Closed: Story = {};
export const Box: Story = { args: { look: 'box' } };
export const Phrases: Story = {
  play: ({ canvas, userEvent }) => userEvent.click(canvas.getByRole('button', { name: 'Phrases' })),
};
export const Completing: Story = {
  args: {
    commands: {
      shortcuts: { Hello: () => '/hello' },
      complete: (line) => (line && '/hello'.startsWith(line) ? '/hello' : null),
      kindOf: () => 'plain',
    },
  },
  play: ({ canvas, userEvent }) => userEvent.type(canvas.getByRole('textbox'), '/h'),
};
