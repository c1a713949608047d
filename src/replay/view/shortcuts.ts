/** The viewer's numbered commands. On a gamepad the skips are the side buttons and the bumpers. */
export const SKIPS = [
  { slot: 4, seconds: -60, label: '−1 min' },
  { slot: 1, seconds: -10, label: '−10 s' },
  { slot: 3, seconds: 10, label: '+10 s' },
  { slot: 5, seconds: 60, label: '+1 min' },
] as const;

export const SPEED_SLOT = 2;
export const LEAVE_SLOT = 6;
