import { use, useEffect, useState, type ReactNode } from 'react';
import { CHARM_ICONS } from '../../art/props/charms';
import type { CharmId } from '../model/charms/ids';
import { HostContext } from '../../ui/host';
import { Sprite } from '../../ui/render/Sprite';
import type { Acts } from '../model/charms/acts';
import { charmWith } from '../model/charms/table';
import styles from './CharmBar.module.css';

export interface CharmBarProps {
  charms: readonly CharmId[];
  acts: Acts;
}

function HeldCharm({ id, acts }: { id: CharmId; acts: number }): ReactNode {
  const { playCue } = use(HostContext);
  const { name, effect } = charmWith(id);
  const [seen, see] = useState(acts);
  // Acts that come during a flash are part of it, so it never repeats faster than the eye can bear.
  const isActing = acts > seen;
  if (acts < seen) see(acts);
  useEffect(() => {
    if (isActing) playCue('charm');
  }, [isActing, playCue]);
  return (
    <li aria-label={`${name}: ${effect}`} data-acting={isActing}>
      <Sprite sheet={CHARM_ICONS} frame={id} className={styles.icon} />
      {isActing && (
        <span className={styles.name} aria-hidden onAnimationEnd={() => see(acts)}>
          {name}
        </span>
      )}
    </li>
  );
}

/** The player's charms. A charm that acts flashes, and shows its name. */
export function CharmBar({ charms, acts }: CharmBarProps): ReactNode {
  if (charms.length === 0) return null;
  return (
    <ul aria-label="Charms" className={styles.bar}>
      {charms.map((id) => (
        <HeldCharm key={id} id={id} acts={acts[id] ?? 0} />
      ))}
    </ul>
  );
}
