import { m } from 'framer-motion';
import type { ReactNode } from 'react';
import { author } from '../../../package.json';
import { unfinishedRun } from '../../saves/adventure';
import { Button } from '../../ui/Button';
import { Controls } from '../../ui/Controls';
import { RISE } from '../../ui/entrances';
import { useApp, useStored } from '../appContext';
import { tonightsSeed } from '../tonight';
import styles from './Title.module.css';
import { TownStage } from './TownStage';

export function Title(): ReactNode {
  const { go, adventure, newSeed } = useApp();
  const hasRun = unfinishedRun(useStored(adventure)) !== null;
  const play = (seed?: number): void => go({ name: 'adventure', seed });
  return (
    <TownStage isTitle>
      <m.div className={styles.menu} {...RISE}>
        <Controls direction="column">
          <div className={styles.pair}>
            <Button look="primary" takesFocus onPress={() => go({ name: 'duel' })}>
              Start
            </Button>
            <Button onPress={() => go({ name: 'time' })}>Time setting</Button>
          </div>
          <div className={styles.pair}>
            <Button look="primary" onPress={() => play()}>
              {hasRun ? 'Continue' : 'Adventure'}
            </Button>
            {hasRun && <Button onPress={() => play(newSeed())}>New run</Button>}
          </div>
          <div className={styles.pair}>
            <Button onPress={() => play(tonightsSeed(new Date()))}>Tonight's run</Button>
            <Button onPress={() => go({ name: 'arcade' })}>Arcade</Button>
          </div>
          <div className={styles.pair}>
            <Button onPress={() => go({ name: 'options' })}>Options</Button>
            <Button onPress={() => go({ name: 'credits' })}>Credits</Button>
          </div>
        </Controls>
        <p className={styles.author}>Made by {author}</p>
      </m.div>
    </TownStage>
  );
}
