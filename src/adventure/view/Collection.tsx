import { useState, type ReactNode } from 'react';
import { CHARM_ICONS } from '../../art/props/charms';
import type { CharmId } from '../model/charms/ids';
import { Button } from '../../ui/Button';
import { Sprite } from '../../ui/render/Sprite';
import { CHARMS } from '../model/charms/table';
import styles from './Collection.module.css';

/** Every charm. Those not yet found are shadows, and the one in focus is described below. */
export function Collection({ found }: { found: readonly CharmId[] }): ReactNode {
  const [first] = useState(() => CHARMS.find(({ id }) => found.includes(id)) ?? CHARMS[0]);
  const [shown, show] = useState(first);
  const isKnown = shown !== undefined && found.includes(shown.id);
  return (
    <>
      <p className={styles.count}>
        {found.length} of {CHARMS.length} found
      </p>
      <ul className={styles.shelves}>
        {CHARMS.map((charm) => (
          <li key={charm.id} data-found={found.includes(charm.id)}>
            <Button
              label={found.includes(charm.id) ? charm.name : 'Not found yet'}
              look={charm === shown ? 'primary' : 'plain'}
              takesFocus={charm === first}
              onFocus={() => show(charm)}
              onPress={() => show(charm)}
            >
              <Sprite sheet={CHARM_ICONS} frame={charm.id} />
            </Button>
          </li>
        ))}
      </ul>
      <p role="status" className={styles.about}>
        <strong>{isKnown ? shown.name : 'Not found yet'}</strong>{' '}
        {isKnown ? shown.effect : 'Charms are won from rivals, and sold at the market'}.
      </p>
    </>
  );
}
