import type { TargetAndTransition } from 'framer-motion';
import type { Pose } from './poses';

type Part = 'figure' | 'head' | 'trailing' | 'arm';
export type Move = Record<Part, TargetAndTransition>;

const AT_EASE = { x: '0%', y: '0%', rotate: 0, scaleY: 1 };
const SETTLE = { duration: 0.12 };

function loop(keyframes: TargetAndTransition, seconds: number, times: number): TargetAndTransition {
  const cycle = { duration: seconds, repeat: times - 1, ease: 'easeInOut' };
  const cycles = Object.fromEntries(Object.keys(keyframes).map((key) => [key, cycle]));
  return { ...AT_EASE, ...keyframes, transition: { default: SETTLE, ...cycles } };
}

const HOLD: TargetAndTransition = { ...AT_EASE, transition: SETTLE };

export const STILL: Move = { figure: HOLD, head: HOLD, trailing: HOLD, arm: HOLD };

const THROW: Move = {
  figure: loop({ x: ['0%', '3%', '0%'], scaleY: [0.95, 1.02, 1] }, 0.3, 1),
  head: HOLD,
  trailing: loop({ rotate: [0, 11, -5, 0] }, 0.6, 1),
  arm: loop({ rotate: [-20, 4, 0] }, 0.16, 1),
};

// Only the shake goes on for ever. The rest end within eight seconds, so menus come to rest.
export const MOVES: Record<Pose, Move> = {
  idle: {
    figure: loop({ scaleY: [1, 1.022, 1] }, 2.4, 3),
    head: loop({ rotate: [0, -2, 0] }, 2.4, 3),
    trailing: loop({ rotate: [0, 6, -3, 0] }, 2.4, 3),
    arm: loop({ rotate: [0, -3, 0] }, 2.4, 3),
  },
  shake: {
    figure: loop({ scaleY: [0.97, 1.015, 0.97] }, 0.4, Infinity),
    head: loop({ rotate: [1, -3, 1] }, 0.4, Infinity),
    trailing: loop({ rotate: [-5, 7, -5] }, 0.4, Infinity),
    arm: loop({ rotate: [12, -20, 12] }, 0.4, Infinity),
  },
  rock: THROW,
  paper: THROW,
  scissors: THROW,
  cheer: {
    figure: loop({ y: ['0%', '-7%', '0%', '0%'], scaleY: [1, 1.04, 0.94, 1] }, 0.65, 6),
    head: loop({ rotate: [0, -4, 0] }, 0.65, 6),
    trailing: loop({ rotate: [0, -10, 10, 0] }, 0.65, 6),
    arm: loop({ rotate: [0, -8, 0] }, 0.65, 6),
  },
  sulk: {
    figure: loop({ scaleY: [1, 0.955, 1] }, 2.2, 3),
    head: loop({ rotate: [0, 4, 0] }, 2.2, 3),
    trailing: loop({ rotate: [0, -9, 0] }, 2.2, 3),
    arm: loop({ rotate: [0, 4, 0] }, 2.2, 3),
  },
};

export const BLINK: TargetAndTransition = {
  opacity: [0, 0, 1, 1, 0],
  transition: { duration: 2.3, times: [0, 0.93, 0.94, 0.99, 1], ease: 'linear', repeat: 2 },
};
