import type { ReactNode } from 'react';
import { Button } from '../../../ui/Button';
import { Controls } from '../../../ui/Controls';
import { Panel } from '../../../ui/Panel';
import type { DefenceSetup } from '../model/defence';
import styles from './Defence.module.css';

export interface DefenceReadyProps extends Pick<DefenceSetup, 'title' | 'briefing'> {
  onStart: () => void;
}

export function DefenceReady({ title, briefing, onStart }: DefenceReadyProps): ReactNode {
  return (
    <Panel title={title}>
      <div role="status" className={styles.briefing}>
        <p className={styles.goal}>
          Only lit squares fire, and they cost no tokens. Steer under a group that the lit shape
          beats, and it all bursts. The flying fish gives a clue.
        </p>
        {briefing.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      <Controls direction="column">
        <Button look="primary" takesFocus onPress={onStart}>
          Defend
        </Button>
      </Controls>
    </Panel>
  );
}
