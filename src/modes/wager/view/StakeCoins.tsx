import { m } from 'framer-motion';
import type { ReactNode } from 'react';
import { ITEMS } from '../../../art/props/items';
import { frameStyle } from '../../../ui/render/Sprite';
import { units } from '../../../ui/units';

export interface StakeCoinsProps {
  /** Laid down between the players, paid back doubled, or swept up by the gambler. */
  fate: 'staked' | 'won' | 'lost';
}

type Spot = readonly [x: number, y: number];

const SIZE = 56;
const PLAYER_SATCHEL: Spot = [130, 360];
const GAMBLER_POCKET: Spot = [480, 360];
const HEAP: Spot[] = [
  [298, 392],
  [320, 394],
  [342, 392],
  [309, 376],
  [331, 376],
];

/** Above the hands, and below the banner. */
const TOSS_Y = 250;

interface Flight {
  from: Spot;
  to: Spot;
  /** The height that it passes halfway. */
  over: number;
}

const FLIGHTS: Record<StakeCoinsProps['fate'], Flight[]> = {
  staked: HEAP.map((to) => ({ from: PLAYER_SATCHEL, to, over: 320 })),
  won: [...HEAP, ...HEAP.map(() => GAMBLER_POCKET)].map((from) => ({
    from,
    to: PLAYER_SATCHEL,
    over: TOSS_Y,
  })),
  lost: HEAP.map((from) => ({ from, to: GAMBLER_POCKET, over: 370 })),
};

/** A stage position as a share of the coin's own size, so that it holds at any scale. */
function share(position: number): string {
  return `${(100 * position) / SIZE - 50}%`;
}

/** Shows where the gold goes. */
export function StakeCoins({ fate }: StakeCoinsProps): ReactNode {
  return FLIGHTS[fate].map(({ from, to, over }, coin) => (
    <m.div
      key={`${fate} ${coin}`}
      style={{
        position: 'absolute',
        top: 0,
        left: 0,
        width: units(SIZE),
        height: units(SIZE),
        ...frameStyle(ITEMS, 'coin'),
      }}
      initial={{ x: share(from[0]), y: share(from[1]), opacity: HEAP.includes(from) ? 1 : 0 }}
      animate={{
        x: share(to[0]),
        y: [from[1], over, to[1]].map(share),
        opacity: [null, 1, 1, 1, 1, HEAP.includes(to) ? 1 : 0],
      }}
      transition={{
        duration: fate === 'won' ? 0.65 : 0.4,
        delay: (fate === 'staked' ? 0 : 0.2) + 0.055 * coin,
        x: { inherit: true, ease: 'linear' },
        y: { inherit: true, ease: ['easeOut', 'easeIn'] },
      }}
    />
  ));
}
