import type { ReactNode } from 'react';
import { COSTUME_PUPPETS } from '../../../art/heroine/puppets';
import { OPPONENTS } from '../../../art/opponents';
import { KEEPER, STALL, type KeeperMood } from '../../../art/props/stall';
import { Fighter } from '../../../ui/fighter/Fighter';
import type { Mood } from '../../../ui/fighter/poses';
import { Sprite } from '../../../ui/render/Sprite';
import { useMove, type Move } from '../../../ui/useMove';
import type { MarketView } from '../game';
import styles from './Market.module.css';
import { WarePicture } from './WarePicture';

export interface StallProps {
  market: Pick<MarketView, 'setup' | 'wares' | 'basket' | 'answer'>;
  mood: KeeperMood;
}

const GESTURES: Record<KeeperMood, Move | undefined> = {
  calm: undefined,
  pleased: {
    transform: ['scaleY(1)', 'scaleY(0.9)', 'scaleY(1.05)', 'scaleY(1)'],
    timing: { duration: 0.45 },
  },
  sorry: {
    transform: ['rotate(0deg)', 'rotate(-4deg)', 'rotate(4deg)', 'rotate(0deg)'],
    timing: { duration: 0.4 },
  },
};
const RIN_MOODS: Record<KeeperMood, Mood> = { calm: 'calm', pleased: 'happy', sorry: 'sad' };

/** The picture: the stall and its keeper, with Rin and her rival on one side and the gambler on the other. */
export function Stall({ market, mood }: StallProps): ReactNode {
  const { setup, wares, basket, answer } = market;
  const keeper = useMove(GESTURES[mood], answer);
  const rival = OPPONENTS[setup.rival.look];
  const gambler = OPPONENTS[setup.table.look ?? 'gambler'];
  return (
    <>
      <div className={styles.bystanders} data-side="left">
        <Fighter puppet={rival} pose="idle" facing="right" x={50} y={410} scale={0.68} />
      </div>
      <Sprite sheet={STALL} frame="back" className={styles.stall} />
      <div ref={keeper} className={styles.keeper}>
        <Sprite sheet={KEEPER} frame={mood} />
      </div>
      <Sprite sheet={STALL} frame="front" className={styles.stall} />
      <div className={styles.display}>
        {wares.map((ware, place) => (
          <WarePicture key={place} ware={ware} isSold={basket.sold.includes(place)} />
        ))}
      </div>
      <div className={styles.bystanders}>
        <Fighter puppet={gambler} pose="idle" facing="left" x={584} y={410} scale={0.6} />
      </div>
      <div className={styles.bystanders} data-side="left">
        <Fighter
          puppet={COSTUME_PUPPETS[setup.costume]}
          pose="idle"
          mood={RIN_MOODS[mood]}
          facing="right"
          x={96}
          y={446}
          scale={0.56}
        />
      </div>
    </>
  );
}
