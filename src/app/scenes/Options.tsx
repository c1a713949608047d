import type { ReactNode } from 'react';
import { Button } from '../../ui/Button';
import { Controls } from '../../ui/Controls';
import { Slider } from '../../ui/Slider';
import { useApp, useStored } from '../appContext';
import { MenuPage } from './MenuPage';

export function Options(): ReactNode {
  const { settings, toggleMute } = useApp();
  const { muted, effectsVolume } = useStored(settings);
  return (
    <MenuPage title="Options">
      <Controls direction="column">
        <Button takesFocus onPress={toggleMute}>
          Sound: {muted ? 'off' : 'on'}
        </Button>
      </Controls>
      <Slider
        label="Effects volume"
        unit="%"
        min={0}
        max={100}
        step={5}
        value={effectsVolume}
        onChange={(volume) => settings.update((current) => ({ ...current, effectsVolume: volume }))}
      />
    </MenuPage>
  );
}
