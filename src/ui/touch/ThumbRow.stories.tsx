import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { ThumbButton } from './ThumbButton';
import { ThumbPad } from './ThumbPad';
import { ThumbRow } from './ThumbRow';

export default {
  title: 'Controls/Thumb row',
  component: ThumbRow,
  render: () => (
    <ThumbRow>
      <ThumbPad onPress={fn()} onRelease={fn()} />
      <ThumbButton label="Ping" resting={false} onPress={fn()} />
    </ThumbRow>
  ),
  globals: { viewport: { value: 'phone' } },
  tags: ['!autodocs'],
} satisfies Meta<typeof ThumbRow>;

export const Upright: StoryObj<typeof ThumbRow> = {};
