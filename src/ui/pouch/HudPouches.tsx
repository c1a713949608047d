import type { ReactNode } from 'react';
import type { RivalName } from '../../art/opponents';
import type { Pouch } from '../../rules/pouch';
import styles from './Pouch.module.css';
import { PouchRow } from './PouchRow';
import { RivalPouch } from './RivalPouch';

export interface HudPouchesProps {
  pouch: Pouch;
  rival?: { name: RivalName; pouch: Pouch } | undefined;
}

/**
 * The player's pouch and the rival's, for a stage that has a HUD. They hang under the HP bar, or
 * on an upright screen lie in the strip above it.
 */
export function HudPouches({ pouch, rival }: HudPouchesProps): ReactNode {
  return (
    <div className={styles.pouches} data-pouches>
      <PouchRow pouch={pouch} />
      {rival && <RivalPouch pouch={rival.pouch} owner={rival.name} />}
    </div>
  );
}
