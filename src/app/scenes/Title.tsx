import { m } from 'framer-motion';
import type { ReactNode } from 'react';
import { author } from '../../../package.json';
import { Button } from '../../ui/Button';
import { Controls } from '../../ui/Controls';
import { RISE } from '../../ui/entrances';
import { useApp } from '../appContext';
import styles from './Title.module.css';
import { TownStage } from './TownStage';

export function Title(): ReactNode {
  const { go } = useApp();
  return (
    <TownStage isTitle>
      <m.div className={styles.menu} {...RISE}>
        <Controls direction="column">
          <Button look="primary" takesFocus onPress={() => go({ name: 'duel' })}>
            Start
          </Button>
          <Button onPress={() => go({ name: 'time' })}>Time setting</Button>
          <Button onPress={() => go({ name: 'arcade' })}>Arcade</Button>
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
