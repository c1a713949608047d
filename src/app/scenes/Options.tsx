import type { ReactNode } from 'react';
import { Button } from '../../ui/Button';
import { useMusic } from '../../ui/host';
import { Slider } from '../../ui/Slider';
import { useApp, useStored } from '../appContext';
import { MenuPage } from './MenuPage';
import styles from './Options.module.css';

export function Options(): ReactNode {
  const { go, settings, toggleMute } = useApp();
  const { muted, effectsVolume, musicVolume } = useStored(settings);
  // Something to set the volumes by.
  useMusic('harbour');
  return (
    <MenuPage title="Options">
      <div className={styles.row}>
        <Button takesFocus onPress={toggleMute}>
          Sound: {muted ? 'off' : 'on'}
        </Button>
        <Button onPress={() => go({ name: 'saves' })}>Saves</Button>
      </div>
      <Slider
        compact
        label="Effects volume"
        unit="%"
        min={0}
        max={100}
        step={5}
        value={effectsVolume}
        onChange={(volume) => settings.update((current) => ({ ...current, effectsVolume: volume }))}
      />
      <Slider
        compact
        label="Music volume"
        unit="%"
        min={0}
        max={100}
        step={5}
        value={musicVolume}
        onChange={(volume) => settings.update((current) => ({ ...current, musicVolume: volume }))}
      />
    </MenuPage>
  );
}
