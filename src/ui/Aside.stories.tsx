import type { Meta, StoryObj } from '@storybook/react-vite';
import { Aside } from './Aside';
import { Button } from './Button';

export default {
  title: 'Controls/Aside',
  component: Aside,
  args: { children: 'Best: 40 gold' },
  render: (args) => (
    <Button onPress={() => {}}>
      Gambler <Aside {...args} />
    </Button>
  ),
} satisfies Meta<typeof Aside>;

type Story = StoryObj<typeof Aside>;

export const InAButton: Story = {};
