import { useState, type ReactNode } from 'react';
import { author } from '../../../package.json';
import { nameOfRun } from '../../adventure/nightNames';
import { isOpen } from '../../adventure/progress';
import { unfinishedRun, type SavedRun } from '../../adventure/save';
import { Button } from '../../ui/Button';
import { ENTRANCE, useMove } from '../../ui/useMove';
import { useStore } from '../../ui/useStore';
import { useApp } from '../appContext';
import { progressOf, tonightsNote } from '../progress';
import styles from './Title.module.css';
import { TownStage } from './TownStage';

function placeOf(run: SavedRun): string {
  if (run.night === 'tonight') return `The run of ${nameOfRun(run)}`;
  return `${run.night === 1 ? 'The story' : nameOfRun(run)}, district ${run.district + 1}`;
}

export function Title(): ReactNode {
  const { go, adventure, best, newSeed } = useApp();
  const [now] = useState(() => new Date());
  const saved = useStore(adventure);
  const run = unfinishedRun(saved);
  const progress = progressOf(saved, useStore(best));
  const hasNights = isOpen(progress, 2);
  const begin = (seed?: number): void =>
    go(hasNights ? { name: 'nights' } : { name: 'adventure', seed });
  const invitation = hasNights ? 'Choose a night' : 'New here? Begin with the story';
  return (
    <TownStage isTitle>
      <div ref={useMove(ENTRANCE)} className={styles.menu}>
        <div className={styles.lead}>
          <Button
            look="primary"
            note={run ? placeOf(run) : invitation}
            takesFocus
            onPress={() => (run ? go({ name: 'adventure' }) : begin())}
          >
            {run ? 'Continue' : 'Adventure'}
          </Button>
          {run && (
            <Button note={hasNights ? 'Any night' : 'Story'} onPress={() => begin(newSeed())}>
              New run
            </Button>
          )}
        </div>
        <div className={styles.games}>
          <Button note="Three quick duels" onPress={() => go({ name: 'duel' })}>
            Start
          </Button>
          <Button
            note={tonightsNote(progress, now) ?? 'New every day'}
            onPress={() => go({ name: 'adventure', night: 'tonight' })}
          >
            Tonight's run
          </Button>
          <Button onPress={() => go({ name: 'arcade' })}>Arcade</Button>
          <Button onPress={() => go({ name: 'online' })}>Play with friends</Button>
        </div>
        <div className={styles.pages}>
          <Button onPress={() => go({ name: 'time' })}>Time setting</Button>
          <Button onPress={() => go({ name: 'charms' })}>Charms</Button>
          <Button onPress={() => go({ name: 'options' })}>Options</Button>
          <Button onPress={() => go({ name: 'credits' })}>Credits</Button>
        </div>
        <p className={styles.author}>Made by {author}</p>
      </div>
    </TownStage>
  );
}
