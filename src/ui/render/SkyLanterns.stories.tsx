import type { Meta, StoryObj } from '@storybook/react-vite';
import { SkyLanterns } from './SkyLanterns';

export default {
  title: 'Scenery/Sky lanterns',
  component: SkyLanterns,
  parameters: { stage: 340 },
} satisfies Meta<typeof SkyLanterns>;

type Story = StoryObj<typeof SkyLanterns>;

export const Rising: Story = {};
