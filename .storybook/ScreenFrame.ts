import { createElement, type CSSProperties, type ReactNode } from 'react';
import { useStorybookApi } from 'storybook/manager-api';
import { isSize, SIZES } from '../stories/screens/sizes';

const FILL = { width: '100%', height: '100%' };
const CANVAS: CSSProperties = {
  ...FILL,
  position: 'relative',
  overflow: 'clip',
  containerType: 'size',
};

function framed({ width, height }: { width: string; height: string }): CSSProperties {
  // CSS cannot divide one length by another, but `tan(atan2(a, b))` comes to the same.
  const fit = (room: string, length: string): string => `tan(atan2(${room} - 24px, ${length}))`;
  return {
    position: 'absolute',
    inset: '50% auto auto 50%',
    width,
    height,
    translate: '-50% -50%',
    scale: `min(1, ${fit('100cqw', width)}, ${fit('100cqh', height)})`,
    overflow: 'clip',
    outline: '2px solid #3d3480',
  };
}

/**
 * Gives a scene the window that its `screen` control asks for, shrunk to fit the canvas.
 * Storybook's own viewports neither shrink nor grow taller than the canvas.
 */
export function ScreenFrame({ children }: { children: ReactNode }): ReactNode {
  const story = useStorybookApi().getCurrentStoryData();
  const screen: unknown = story?.type === 'story' && story.args?.screen;
  const style = isSize(screen) ? framed(SIZES[screen].styles) : FILL;
  return createElement('div', { style: CANVAS }, createElement('div', { style }, children));
}
