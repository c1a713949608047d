import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactNode } from 'react';
import { expect, fireEvent } from 'storybook/test';
import { Slider, type SliderProps } from './Slider';

function LiveSlider(props: SliderProps): ReactNode {
  const [value, setValue] = useState(props.value);
  return <Slider {...props} value={value} onChange={setValue} />;
}

export default {
  title: 'Controls/Slider',
  component: Slider,
  args: { label: 'Time to choose', unit: ' ms', min: 1000, max: 10_000, step: 100, value: 3000 },
  render: (args) => <LiveSlider key={args.value} {...args} />,
} satisfies Meta<typeof Slider>;

type Story = StoryObj<typeof Slider>;

export const TimeSetting: Story = {};
export const Shortest: Story = { args: { value: 1000 } };
export const Compact: Story = {
  args: { compact: true, label: 'Music volume', unit: '%', min: 0, max: 100, step: 5, value: 50 },
};
export const DraggedToLongest: Story = {
  async play({ canvas }) {
    await fireEvent.change(canvas.getByRole('slider'), { target: { value: 10_000 } });
    await expect(await canvas.findByText('10000 ms')).toBeVisible();
  },
};
