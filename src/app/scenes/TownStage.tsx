import type { ReactNode } from 'react';
import { RIN } from '../../art/heroine';
import { OPPONENTS } from '../../art/opponents';
import { Fighter } from '../../ui/fighter/Fighter';
import { useMusic } from '../../ui/host';
import { SkyLanterns } from '../../ui/render/SkyLanterns';
import { Stage } from '../../ui/Stage';
import styles from './TownStage.module.css';
import { Wordmark } from './Wordmark';

export interface TownStageProps {
  isTitle?: boolean;
  children: ReactNode;
}

/** The rooftop where the menus stand, with their music. */
export function TownStage({ isTitle = false, children }: TownStageProps): ReactNode {
  useMusic('title');
  return (
    <Stage
      background="town"
      shape={isTitle ? 'tall' : 'fixed'}
      deckHeight={290}
      deck={children}
      deckAlign="center"
    >
      <SkyLanterns />
      <div className={styles.hosts}>
        <Fighter puppet={RIN} pose="idle" facing="right" x={104} y={440} scale={0.86} />
        <Fighter puppet={OPPONENTS.fox} pose="idle" facing="left" x={530} y={440} scale={0.8} />
      </div>
      <Wordmark isTitle={isTitle} />
    </Stage>
  );
}
