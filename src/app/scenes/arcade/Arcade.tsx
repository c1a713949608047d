import type { ReactNode } from 'react';
import { assistedScores } from '../../../saves/best';
import { Button } from '../../../ui/Button';
import { useEscape, useMusic } from '../../../ui/host';
import { Panel } from '../../../ui/Panel';
import { Stage } from '../../../ui/Stage';
import { useStore } from '../../../ui/useStore';
import { useApp } from '../../appContext';
import { MODE_NAMES, MODES } from '../../modes';
import styles from './Arcade.module.css';
import { GameCard } from './GameCard';

/** A wall of cards, one for each game and one for the workshop. */
export function Arcade({ report }: { report: string | undefined }): ReactNode {
  const { go, best } = useApp();
  const { scores } = useStore(best);
  const withAssists = assistedScores(scores);
  const goBack = (): void => go({ name: 'title' });
  useEscape(goBack);
  useMusic('title');
  return (
    <>
      <Stage background="town" shape="tall" deckHeight={0} tallest={3} framed />
      <div className={styles.page}>
        <Panel title="Arcade">
          {report && <p role="status">{report}</p>}
          <div className={styles.wall}>
            {MODE_NAMES.map((name, index) => (
              <GameCard
                key={name}
                game={name}
                title={MODES[name].title}
                pitch={MODES[name].pitch}
                best={MODES[name].describeBest(scores)}
                assisted={MODES[name].describeBest(withAssists)}
                takesFocus={index === 0}
                onPress={() => go({ name })}
              />
            ))}
            <GameCard
              game="workshop"
              title={MODES.workshop.title}
              pitch="Play your own map"
              onPress={() => go({ name: 'workshop' })}
            />
          </div>
          <div className={styles.others}>
            <Button onPress={() => go({ name: 'replays' })}>Replays</Button>
            <Button onPress={goBack}>Return</Button>
          </div>
        </Panel>
      </div>
    </>
  );
}
