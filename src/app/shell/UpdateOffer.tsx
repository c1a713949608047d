import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/Button';
import { useStore } from '../../ui/useStore';
import { useApp } from '../appContext';
import styles from './UpdateOffer.module.css';

/** The offer waits in a corner, so the player need not dismiss it. */
export function UpdateOffer(): ReactNode {
  const take = useStore(useApp().updates);
  // The browser takes a second to switch, or half a minute if it was busy fetching.
  const [isTaken, setTaken] = useState(false);

  function press(): void {
    setTaken(true);
    take?.();
  }

  return (
    <div aria-live="polite" className={styles.offer}>
      {take && (
        <Button look="primary" resting={isTaken} onPress={press}>
          {isTaken ? 'Updating...' : 'Update game'}
        </Button>
      )}
    </div>
  );
}
