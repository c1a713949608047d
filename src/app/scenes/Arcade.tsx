import type { ReactNode } from 'react';
import { assistedScores } from '../../saves/best';
import { Aside } from '../../ui/Aside';
import { Button } from '../../ui/Button';
import { Panel } from '../../ui/Panel';
import { useStore } from '../../ui/useStore';
import { useApp } from '../appContext';
import { MODE_NAMES, MODES } from '../modes';
import styles from './Arcade.module.css';
import { TownStage } from './TownStage';

export function Arcade({ report }: { report: string | undefined }): ReactNode {
  const { go, best } = useApp();
  const { scores } = useStore(best);
  const withAssists = assistedScores(scores);
  return (
    <TownStage>
      <Panel title="Arcade" wide={Object.keys(withAssists).length > 0 || undefined}>
        {report && <p role="status">{report}</p>}
        <div className={styles.modes}>
          {MODE_NAMES.map((name, index) => {
            const record = MODES[name].describeBest(scores);
            const assisted = MODES[name].describeBest(withAssists);
            return (
              <Button
                key={name}
                note={record || assisted ? undefined : MODES[name].pitch}
                takesFocus={index === 0}
                onPress={() => go({ name })}
              >
                {MODES[name].title} {record && <Aside>Best: {record}</Aside>}{' '}
                {assisted && <Aside>Assisted: {assisted}</Aside>}
              </Button>
            );
          })}
          <div className={styles.others}>
            <Button onPress={() => go({ name: 'replays' })}>Replays</Button>
            <Button onPress={() => go({ name: 'workshop' })}>Workshop</Button>
            <Button onPress={() => go({ name: 'title' })}>Return</Button>
          </div>
        </div>
      </Panel>
    </TownStage>
  );
}
