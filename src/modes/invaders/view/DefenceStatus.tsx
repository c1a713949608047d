import type { ReactNode } from 'react';
import { CHARM_ICONS } from '../../../art/props/charms';
import { Sprite } from '../../../ui/render/Sprite';
import { Progress, type ProgressProps } from './chains/Progress';
import styles from './DefenceStatus.module.css';

export interface DefenceStatusProps extends ProgressProps {
  /** It is the only figure of a defence that counts towards the night's score. */
  longestChain: number;
  wards: number;
}

/** The top right of a defence; the HUD has the left. */
export function DefenceStatus({ longestChain, wards, ...progress }: DefenceStatusProps): ReactNode {
  return (
    <div className={styles.status}>
      <div className={styles.figures}>
        {wards > 0 && (
          <p role="img" aria-label={`Wards: ${wards}`} className={styles.wards}>
            <Sprite sheet={CHARM_ICONS} frame="paper-charm" />
            {wards}
          </p>
        )}
        <Progress {...progress} />
        {progress.life === undefined && <p className={styles.chain}>Best chain {longestChain}</p>}
      </div>
    </div>
  );
}
