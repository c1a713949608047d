import type { ReactNode } from 'react';
import { SPEED } from '../../../saves/settings';
import { Slider } from '../../../ui/Slider';
import { useApp } from '../../appContext';
import { Choice } from './Choice';
import styles from './Options.module.css';
import { useSettings } from './useSettings';

export function AssistOptions({ children }: { children: ReactNode }): ReactNode {
  const [{ speed, untimed, harmless }, change] = useSettings();
  const { game } = useApp().actor.getSnapshot().context;
  const when = game?.autosave
    ? 'when you resume, and the replay starts there'
    : 'at Restart or the next game';
  return (
    <>
      <p className={styles.note}>
        Play your way. Assisted scores are kept beside your others.
        {game && ` Speed changes now; the rest ${when}.`}
      </p>
      <Slider
        compact
        takesFocus
        label="Game speed"
        unit="%"
        {...SPEED}
        value={speed}
        onChange={(percent) => change({ speed: percent })}
      />
      <div className={styles.choices}>
        <Choice
          name="Duel time limit"
          value={!untimed}
          onPress={() => change({ untimed: !untimed })}
        />
        <Choice name="Damage" value={!harmless} onPress={() => change({ harmless: !harmless })} />
        {children}
      </div>
    </>
  );
}
