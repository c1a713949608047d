import type { Meta, StoryObj } from '@storybook/react-vite';
import type { Point } from '../../../world/model/geometry';
import { PathMap } from './PathMap';

const path = (...corners: [number, number][]): Point[] => corners.map(([x, y]) => ({ x, y }));

export default {
  title: 'Race/Path map',
  component: PathMap,
  parameters: { stage: 480 },
} satisfies Meta<typeof PathMap>;

export const ThreeRacers: StoryObj<typeof PathMap> = {
  args: {
    title: 'Rin wins the round!',
    goal: { x: 8, y: -3 },
    winners: [0],
    marks: [{ id: 1, seat: 0, tick: 0, tile: { x: 5, y: 3 }, warmth: 'warmer' }],
    racers: [
      { seat: 0, name: 'Rin', path: path([0, 0], [0, 3], [8, 3], [8, -3]) },
      { seat: 1, name: 'Fox', path: path([0, 0], [-6, 0], [-6, -4], [2, -4]) },
      { seat: 2, name: 'Crane', path: path([0, 0], [0, 5], [-9, 5]) },
    ],
  },
};

export const SharedMatch: StoryObj<typeof PathMap> = {
  args: {
    ...ThreeRacers.args,
    title: 'Rin and Fox share the match!',
    winners: [0, 1],
    isFinal: true,
  },
};
