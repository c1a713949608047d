import { useState, type ReactNode } from 'react';
import type { Store } from '../../engine/store';
import type { ErrandView } from '../../modes/sneak';
import { usePrompts } from '../../ui/prompts';
import { useStore } from '../../ui/useStore';
import { isSame } from '../../world/model/geometry';
import { goalOf, mapNameOf } from '../model/briefing';
import styles from './Briefing.module.css';
import { quotable } from './quotable';

/** Gives a friend the name and the goal of a shared map, until their first step. */
export function Briefing({ view }: { view: Store<ErrandView> }): ReactNode {
  const { fill } = usePrompts();
  const district = useStore(view, ({ run }) => run.district);
  const isAway = useStore(view, ({ run }) => !isSame(run.player.to, run.district.spawn));
  const [hasMoved, setMoved] = useState(false);
  if (isAway && !hasMoved) setMoved(true);
  if (hasMoved) return null;

  const { title, spawn, map, hasTricks } = district;
  // The camera centres the player unless the map's edge stops it, so the other half is free.
  const side = spawn.y < map.height / 2 ? 'bottom' : 'top';
  return (
    <div role="status" className={styles.briefing} data-side={side}>
      <h1>
        <bdi>{mapNameOf(quotable(title))}</bdi>
      </h1>
      <p>{goalOf(district)}</p>
      <p className={styles.controls}>
        {fill(`Walk with {move}.${hasTricks ? ' Each token is a trick.' : ''}`)}
      </p>
    </div>
  );
}
